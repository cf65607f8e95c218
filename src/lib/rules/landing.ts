import {
  average,
  dice,
  formatDice,
  formatSpread,
  highest,
  lowest,
  type Dice,
} from '$lib/core/dice';
import { Working, type Ruling } from './ruling';
import { sizesLarger, type Size } from './sizes';
import type { TableSettings } from './settings';
import { fullSteps } from '$lib/core/units';

export const LANDING = {
  feetPerDie: 10,
  mostDice: 20,
  dc: 15,
  slowFallPerLevel: 5,
  mostMonkLevel: 20,
} as const;

export const REACTIONS = ['none', 'water', 'slow-fall'] as const;
export type Reaction = (typeof REACTIONS)[number];
export const REACTION_NAMES = { none: 'None', water: 'Into water', 'slow-fall': 'Slow Fall' };

/** What may soften a landing. */
export interface Softening {
  reaction: Reaction;
  monkLevel: number;
  incapacitated: boolean;
  resistant: boolean;
  /** The faller's size and that of a creature that it lands on. */
  onto: { faller: Size; target: Size } | null;
}

export const HARD_LANDING: Softening = {
  reaction: 'none',
  monkLevel: 1,
  incapacitated: false,
  resistant: false,
  onto: null,
};

export interface Landing {
  dice: Dice;
  /** The damage taken from a rolled total. */
  taken: (total: number) => number;
  /** Whether anything stands between the roll and the damage. */
  softened: boolean;
  /** What a creature that it lands on takes from a rolled total; `null` if none shares it. */
  takenBelow: ((total: number) => number) | null;
}

interface Reduction {
  cut: (damage: number) => number;
  /** The check or save that must succeed for it to work, in words. */
  provided?: string;
}

const halve = (damage: number): number => Math.floor(damage / 2);

function split(w: Working, { onto }: Softening): Reduction | null {
  if (!onto) return null;
  if (onto.faller === 'tiny' || onto.target === 'tiny') {
    w.step('One of the two is Tiny, so the faller takes all the damage.', 'optional');
    return null;
  }
  const stands = sizesLarger(onto.target, onto.faller) >= 2;
  const prone = stands ? 'it is big enough to stay standing' : 'it is knocked prone';
  w.step(
    `The creature below makes a DC ${LANDING.dc} Dexterity save. If it fails, each takes half, ` +
      `before reductions, and ${prone}. If it passes, the faller takes it all.`,
    'optional',
    'ours',
  );
  return { cut: halve, provided: 'the save fails' };
}

function react(w: Working, { reaction, monkLevel, incapacitated }: Softening): Reduction | null {
  if (reaction === 'none') return null;
  if (incapacitated) {
    w.step('It is incapacitated, so it has no reaction to soften the landing.', 'srd');
    return null;
  }
  if (reaction === 'water') {
    w.step(
      `Into water: as a reaction, passing a DC ${LANDING.dc} Athletics or Acrobatics check halves it.`,
      w.table.edition === '2024' ? 'srd' : 'optional',
    );
    return { cut: halve, provided: 'the check passes' };
  }
  const slowed = LANDING.slowFallPerLevel * monkLevel;
  w.step(
    `Slow Fall takes off ${LANDING.slowFallPerLevel} × level ${monkLevel} = ${slowed}.`,
    'srd',
  );
  return { cut: (damage) => Math.max(0, damage - slowed) };
}

function resist(w: Working, { resistant }: Softening): Reduction | null {
  if (!resistant) return null;
  w.step('Resistance halves what is left.', 'srd');
  return { cut: halve };
}

/** The damage at the end of an unbroken fall of `height`. */
export function landing(
  height: number,
  softening: Softening,
  table: TableSettings,
): Ruling<Landing> {
  const w = new Working(table);
  const full = fullSteps(height, LANDING.feetPerDie);
  const set = dice(Math.min(full, LANDING.mostDice), 6);
  const perDie = w.length(LANDING.feetPerDie);
  if (full === 0) {
    w.step(
      `Under ${perDie} of free fall does no damage, and knocks nobody prone.`,
      'aerial',
      'srd',
    );
    const unhurt = { dice: set, taken: (): number => 0, softened: false, takenBelow: null };
    return w.rule(unhurt, 'No damage', 'Lands unhurt', 'good');
  }

  const capped = full > LANDING.mostDice ? ', the most there can be' : '';
  w.step(
    `${w.length(height)} at 1d6 for each full ${perDie}: ${formatDice(set)} bludgeoning${capped}.`,
    'aerial',
    'srd',
  );
  const shared = split(w, softening);
  const reductions = [shared, react(w, softening), resist(w, softening)].flatMap(
    (cut) => cut ?? [],
  );
  const taken = (total: number): number => reductions.reduce((left, { cut }) => cut(left), total);
  w.step('It lands prone unless it takes no damage.', 'srd');

  const spread = formatSpread(taken(lowest(set)), taken(highest(set)), taken(average(set)));
  const softened = reductions.length > 0;
  const ifs = reductions.flatMap(({ provided }) => provided ?? []);
  const value = { dice: set, taken, softened, takenBelow: shared?.cut ?? null };
  if (taken(highest(set)) === 0 && ifs.length === 0) {
    return w.rule(value, formatDice(set), 'Takes none of it', 'good');
  }
  const detail = `${softened ? 'Takes ' : ''}${spread}${ifs.length ? `, if ${ifs.join(' and ')}` : ''}`;
  return w.rule(value, formatDice(set), detail, 'bad');
}
