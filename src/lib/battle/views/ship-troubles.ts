/** All that is wrong with a ship, as lines to show, each with the buttons that deal with it. */
import { roll, type Random } from '$lib/core/dice';
import type { Units } from '$lib/core/units';
import type { Basis, Tone } from '$lib/rules/ruling';
import { SPLINTER_DICE } from '$lib/rules/ships/critical';
import { health, subsystemRule, SUBSYSTEMS, type Subsystem } from '$lib/rules/ships/subsystems';
import { FIELD_NAMES } from '$lib/rules/ships/trouble';
import type { Battle } from '../battle';
import type { Action } from '../decide';
import { noteKey } from '../lookup';
import { lashingHazards } from '../ships/boarding';
import { MARKS } from '../ships/marks';
import type { Ship } from '../ships/ship';
import { describeStopgap } from '../ships/status';
import { criticalWarning, damageWarning } from '../ships/warnings';

interface Button {
  name: string;
  /** Any dice are rolled when it is tapped. */
  action: (random: Random) => Action;
}

export interface TroubleLine {
  title: string;
  text?: string;
  note?: string;
  /** Given where the text is a rule. */
  basis?: Basis;
  tone: Tone;
  buttons: Button[];
  /** The damaged subsystem, on which the GM may write a note. */
  system?: Subsystem;
}

type Surroundings = Pick<Battle, 'notes' | 'scene'>;

const button = (name: string, action: Action): Button => ({ name, action: () => action });

function outOfTheFight({ id, hp, lost }: Ship): TroubleLine[] {
  const bringBack = button('Bring back', { type: 'lose', ship: id, lost: false });
  if (lost) return [{ title: 'Lost.', tone: 'bad', buttons: [bringBack] }];
  if (hp > 0) return [];
  const text = 'How is your call.';
  return [{ title: 'Out of the fight.', text, basis: 'gm', tone: 'bad', buttons: [] }];
}

function stopgapButtons({ id, systems, vessel, lost }: Ship, system: Subsystem): Button[] {
  const { stopgap } = subsystemRule(system, vessel.surface);
  if (!stopgap || lost || health(systems[system]) !== 'failed') return [];
  return [
    button(stopgap.order, { type: 'stopgap', ship: id, system, holds: true }),
    ...(system === 'hull' ? [button('Lost', { type: 'lose', ship: id, lost: true })] : []),
  ];
}

const subsystems = (battle: Surroundings, ship: Ship): TroubleLine[] =>
  SUBSYSTEMS.flatMap((system) => {
    const warning = damageWarning(ship, system);
    if (!warning) return [];
    const line = { ...warning, system, note: battle.notes[noteKey(ship.id, system)] };
    const stopgap = describeStopgap(battle, ship, system);
    return stopgap
      ? { ...line, text: stopgap, basis: 'ours', tone: 'warn', buttons: [] }
      : { ...line, buttons: stopgapButtons(ship, system) };
  });

const criticals = ({ id, criticals }: Ship): TroubleLine[] =>
  criticals.map((result) => {
    const clear = { type: 'clearCritical', ship: id, result } as const;
    const buttons = [button('Dealt with', clear)];
    if (result === 'splinters') {
      const action = (random: Random): Action => ({
        ...clear,
        faces: roll(SPLINTER_DICE, random).faces,
      });
      buttons.unshift({ name: 'Roll', action });
    }
    return { ...criticalWarning(result), buttons };
  });

const marks = (ship: Ship): TroubleLine[] =>
  (['depleted', 'miscalibrated'] as const).flatMap((trouble) =>
    ship[trouble].map((what) => ({
      title: what,
      text: `${MARKS[trouble].set}.`,
      tone: 'warn',
      buttons: [button(MARKS[trouble].remedy, { type: 'mend', ship: ship.id, trouble, what })],
    })),
  );

function reserve({ id, leak, reserve }: Ship): TroubleLine[] {
  const lines: TroubleLine[] = [];
  if (leak) {
    const buttons = [button('Stop leak', { type: 'setLeak', ship: id, leak: 0 })];
    lines.push({ title: 'Leak:', text: `${leak} Reserve a round.`, tone: 'warn', buttons });
  }
  if (reserve === 0) lines.push({ title: 'Reserve is empty.', tone: 'bad', buttons: [] });
  return lines;
}

function forteraField({ id, field }: Ship): TroubleLine[] {
  if (!field) return [];
  const [title, text] = [`${FIELD_NAMES[field.kind]}.`, `Lift is ${field.lift}.`];
  const tone = field.lift === 'prevented' ? 'bad' : 'warn';
  const buttons = [button('Leave field', { type: 'setField', ship: id, field: null })];
  return [{ title, text, basis: 'gm', tone, buttons }];
}

function lashing(ship: Ship, other: Ship, units: Units): TroubleLine {
  const hazards = lashingHazards(ship, other, units);
  return {
    title: `Lashed to ${other.name}.`,
    text: hazards.length ? `${hazards.join(' ')} Any hazard is your call.` : undefined,
    tone: hazards.length ? 'bad' : 'plain',
    buttons: [button('Cut loose', { type: 'lash', ships: [ship.id, other.id], lashed: false })],
  };
}

/**
 * It is given only the ships that are `lashed` to this one, so that a hit on another redraws
 * nothing here.
 */
export const shipTroubles = (
  battle: Surroundings,
  ship: Ship,
  lashed: readonly Ship[],
  units: Units,
): TroubleLine[] => [
  ...outOfTheFight(ship),
  ...subsystems(battle, ship),
  ...criticals(ship),
  ...marks(ship),
  ...reserve(ship),
  ...forteraField(ship),
  ...lashed.map((other) => lashing(ship, other, units)),
];
