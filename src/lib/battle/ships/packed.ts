import * as v from 'valibot';
import { SUBSYSTEMS } from '$lib/rules/ships/subsystems';
import { ENTITIES, type Battle } from '../battle';
import { noteKey } from '../lookup';
import { Clock } from './clock';
import { clocksOf } from './status';
import { Ship } from './ship';

/** A ship as it stands, with all that is its own, ready to join another battle. */
export const PackedShip = v.object({
  ship: Ship,
  clocks: v.array(Clock),
  notes: v.array(v.object({ system: v.nullable(v.picklist(SUBSYSTEMS)), text: ENTITIES.notes })),
});
export type PackedShip = v.InferOutput<typeof PackedShip>;

export const packShip = (battle: Battle, ship: Ship): PackedShip => ({
  ship,
  clocks: clocksOf(battle, ship.id),
  notes: [null, ...SUBSYSTEMS].flatMap((system) => {
    const text = battle.notes[noteKey(ship.id, system)];
    return text ? { system, text } : [];
  }),
});
