import * as v from 'valibot';
import { ABILITIES, abilityModifier, type Ability } from '$lib/rules/abilities';
import { CONDITIONS } from '$lib/rules/conditions';
import { Amount, Bonus, Count } from '$lib/core/schemas';
import { AGES, SIZES, type Size } from '$lib/rules/sizes';
import { UNKNOWN_STATS } from '$lib/rules/stats';

/** A creature's numbers. `null` is a number that nobody gave; a `fly` of 0 is a walker. */
export const Stats = v.object({
  size: v.picklist(SIZES),
  walk: v.nullable(Amount),
  fly: v.nullable(Amount),
  hover: v.boolean(),
  abilities: v.object(v.entriesFromList(ABILITIES, v.nullable(Count))),
  ac: v.nullable(Count),
  hp: v.nullable(Count),
  immunities: v.array(v.picklist(CONDITIONS)),
  age: v.nullable(v.picklist(AGES)),
  ignoresWind: v.boolean(),
  height: v.nullable(Amount),
  weight: v.nullable(Amount),
  gear: v.nullable(Amount),
  /** Whole skill bonuses, where they differ from the bare ability modifier. */
  athletics: v.nullable(Bonus),
  acrobatics: v.nullable(Bonus),
  /** Its proficiency bonus, which is part of a 2024 grapple's DC. */
  proficiency: v.nullable(Bonus),
});
export type Stats = v.InferOutput<typeof Stats>;

export const blankStats = (size: Size = 'medium'): Stats => ({
  ...UNKNOWN_STATS,
  size,
  abilities: { str: null, dex: null, con: null, int: null, wis: null, cha: null },
  ac: null,
  hp: null,
  immunities: [],
});

export function modifier(stats: Stats, ability: Ability): number | null {
  const score = stats.abilities[ability];
  return score === null ? null : abilityModifier(score);
}
