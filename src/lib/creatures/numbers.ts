/** Numbers that follow from a creature's stats. Kept apart from the schema, which pages load late. */
import { abilityModifier } from '$lib/rules/abilities';
import { TYPICAL } from '$lib/rules/sizes';
import type { Ability, Stats } from './creature';

export function modifier(stats: Stats, ability: Ability): number | null {
  const score = stats.abilities[ability];
  return score === null ? null : abilityModifier(score);
}

export const athletics = (stats: Stats): number | null => stats.athletics ?? modifier(stats, 'str');

export const acrobatics = (stats: Stats): number | null =>
  stats.acrobatics ?? modifier(stats, 'dex');

/** The better of the two skills that a grapple contest allows. */
export function contestBonus(stats: Stats): number | null {
  const known = [athletics(stats), acrobatics(stats)].filter((bonus) => bonus !== null);
  return known.length ? Math.max(...known) : null;
}

/** Its own height or weight, or else a typical one for its size. */
export const physique = (
  stats: Stats,
  measure: 'height' | 'weight',
): { value: number; assumed: boolean } => ({
  value: stats[measure] ?? TYPICAL[stats.size][measure],
  assumed: stats[measure] === null,
});

/** What it weighs as a passenger, gear and all; `null` where nothing is given, and all is assumed. */
export const ladenWeight = (stats: Stats): number | null =>
  stats.weight === null && !stats.gear ? null : physique(stats, 'weight').value + (stats.gear ?? 0);
