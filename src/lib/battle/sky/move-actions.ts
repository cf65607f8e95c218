/** Climbing, descending and diving. */
import { tidy } from '$lib/core/units';
import { refuse, type BattleDraft } from '../draft';
import { isShip } from '../lookup';
import { airship } from '../ships/reserve';
import { moveTo } from '../space';
import type { Creature, Fall } from './creature';
import { floorOf } from './descent';
import { startFall } from './falls';
import { causeOfFall, diveLimit, movedAfter } from './flight';
import { carrierOf, groupOf, inTheAir } from './groups';

/** Setting a faller's altitude corrects it, and leaves the distance that it has fallen as it was. */
function correctFall(draft: BattleDraft, creature: Creature, fall: Fall, altitude: number): void {
  if (altitude < floorOf(draft.battle, fall)) fall.onto = null;
  const shift = altitude > 0 ? altitude - creature.altitude : 0;
  Object.assign(fall, { from: tidy(fall.from + shift), top: tidy(fall.top + shift) });
}

function moveFaller(draft: BattleDraft, creature: Creature, fall: Fall, altitude: number): void {
  const to = Math.max(altitude, floorOf(draft.battle, fall));
  // If that lands it, the landing says so.
  if (to > floorOf(draft.battle, fall))
    draft.say(`${creature.name} is now at ${draft.length(to)}.`);
  Object.assign(fall, { from: Math.max(fall.from, to), top: Math.max(fall.top, to), atOnce: null });
  moveTo(draft.battle, creature, to);
}

function describeMove(draft: BattleDraft, name: string, from: number, to: number): string {
  if (to === 0) return `${name} comes down to the ground.`;
  return `${name} ${to > from ? 'climbs' : 'descends'} to ${draft.length(to)}.`;
}

function moveCreature(draft: BattleDraft, creature: Creature, to: number): void {
  const { battle, table } = draft;
  const { name, altitude: from, on } = creature;
  const takesOff = to > 0 && !inTheAir(creature);
  creature.moved = movedAfter(battle, creature, Math.abs(to - from));
  creature.on = null;
  moveTo(battle, creature, to);
  if (causeOfFall(battle, groupOf(battle, creature), table)) {
    draft.say(`${name} is now at ${draft.length(to)}.`);
  } else {
    draft.say(
      takesOff ? `${name} takes off, to ${draft.length(to)}.` : describeMove(draft, name, from, to),
    );
  }
  // One that leaves a deck upwards and cannot fly comes back down on it.
  if (on && to > from) startFall(draft, creature, { onto: on.id });
}

/** A ship or a creature goes `to` an altitude, or up or down `by` so much, with all attached to it. */
export function move(
  draft: BattleDraft,
  { id, to, by = 0 }: { id: string; to?: number; by?: number },
): string {
  const named = draft.combatant(id);
  const mover = isShip(named) ? airship(draft, id) : carrierOf(draft.battle, named);
  const altitude = Math.max(0, tidy(to ?? mover.altitude + by));
  if (altitude === mover.altitude) return 'Altitude';
  if (isShip(mover)) {
    draft.say(describeMove(draft, mover.name, mover.altitude, altitude));
    moveTo(draft.battle, mover, altitude);
  } else if (mover.fall) {
    const { fall } = mover;
    if (to !== undefined) correctFall(draft, mover, fall, altitude);
    moveFaller(draft, mover, fall, altitude);
  } else {
    moveCreature(draft, mover, altitude);
  }
  return mover.altitude ? `Altitude ${draft.length(mover.altitude)}` : 'Land';
}

/** It loses as much altitude as it moves, unless the GM gives a `loss`. */
export function dive(
  draft: BattleDraft,
  { creature: id, distance, loss }: { creature: string; distance: number; loss?: number | null },
): string {
  const group = groupOf(draft.battle, draft.creature(id));
  const { carrier } = group;
  if (!inTheAir(carrier) || carrier.fall) refuse(`${carrier.name} must be in flight to Dive.`);
  const limit = diveLimit(draft.battle, group, draft.table);
  moveTo(draft.battle, carrier, carrier.altitude - (loss ?? distance));
  carrier.moved = movedAfter(draft.battle, carrier, distance);
  draft.say(
    `${carrier.name} dives ${draft.length(distance)}, to ${draft.length(carrier.altitude)}.`,
  );
  if (limit && distance > limit.value) draft.say(`That is past its limit of ${limit.headline}.`);
  return `Dive ${draft.length(distance)}`;
}
