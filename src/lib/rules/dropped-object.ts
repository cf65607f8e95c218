import { addDice, describeDice, dice, doubleDice, formatDice, type Dice } from '$lib/core/dice';
import { Working, type Ruling } from './ruling';
import type { TableSettings } from './settings';
import { fullSteps, reaches } from '$lib/core/units';

export const DROP = { feetPerDie: 10, mostDice: 6, normalRange: 20, longRange: 60 } as const;
export const IMPROVISED = dice(1, 4);

export type RangeBand = 'normal' | 'long' | 'beyond';

export const RANGE_BANDS: Record<RangeBand, string> = {
  normal: 'Normal attack',
  long: 'Disadvantage',
  beyond: 'Beyond range: GM’s call',
};

export interface DropInput {
  height: number;
  critical?: boolean;
  /** The GM's own dice for the object, in place of the improvised 1d4. */
  object?: Dice | null;
  /** The GM's own dice for the fall, in place of those for its height. */
  impact?: Dice | null;
}

export interface Dropped {
  dice: Dice;
  band: RangeBand;
}

function rangeBand(w: Working, height: number): RangeBand {
  const [normal, long] = [w.length(DROP.normalRange), w.length(DROP.longRange)];
  if (reaches(DROP.normalRange, height)) {
    w.step(`Within ${normal}, the attack is normal.`, 'srd');
    return 'normal';
  }
  if (reaches(DROP.longRange, height)) {
    w.step(`Past ${normal} and up to ${long}, the attack has disadvantage.`, 'srd');
    return 'long';
  }
  w.step(`Past ${long}, whether it can be aimed at all is up to you.`, 'gm');
  return 'beyond';
}

export function drop(input: DropInput, table: TableSettings): Ruling<Dropped> {
  const w = new Working(table);
  const { height, critical, object, impact } = input;
  if (object) w.step(`Your dice for the object: ${formatDice(object)}.`, 'flying', 'gm');
  else w.step(`It is an improvised ranged attack: ${formatDice(IMPROVISED)}.`, 'flying');

  const byHeight = dice(Math.min(fullSteps(height, DROP.feetPerDie), DROP.mostDice), 6);
  if (impact) {
    w.step(`Your dice for the fall: ${formatDice(impact)}.`, 'flying', 'gm');
  } else {
    const adds = byHeight.terms.length ? `${formatDice(byHeight)} bludgeoning` : 'nothing';
    w.step(
      `${w.length(height)} adds ${adds}: 1d6 for each full ${w.length(DROP.feetPerDie)}, ` +
        `at most ${DROP.mostDice}d6.`,
      'flying',
    );
  }

  let set = addDice(object ?? IMPROVISED, impact ?? byHeight);
  if (critical) {
    set = doubleDice(set);
    w.step('A critical hit doubles the dice.', 'ours');
  }
  w.step('No ability modifier is added.', 'ours');
  const band = rangeBand(w, height);
  const detail = `${RANGE_BANDS[band]} · ${describeDice(set)}`;
  return w.rule({ dice: set, band }, formatDice(set), detail, band === 'normal' ? 'plain' : 'warn');
}
