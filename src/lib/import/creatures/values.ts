/** Readers of the values in other tools' files. Each takes anything, and none throws. */
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import { ABILITIES } from '$lib/rules/abilities';
import type { Stats } from '$lib/creatures/stats';
import { proficiencyAt } from '$lib/creatures/proficiency';
import { parseNumber, writeNumber, type NumberKind } from '$lib/core/numbers';
import type { Units } from '$lib/core/units';
import { assumed, missing, says, type MaybeRemarked } from './remarked';

export const isRecord = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** `hit_points`, `Hit Points` and `hitPoints` are one key. */
export const plainKey = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

/** Each record is indexed once, so that a look-up costs the same however many fields it has. */
const indexes = new WeakMap<object, Map<string, unknown>>();

function field(record: unknown, key: string): unknown {
  if (!isRecord(record)) return undefined;
  if (Object.hasOwn(record, key)) return record[key];
  const index =
    indexes.get(record) ??
    new Map(Object.entries(record).map(([name, value]) => [plainKey(name), value]));
  indexes.set(record, index);
  return index.get(plainKey(key));
}

/** The value at a path of keys, or `undefined`. */
export const at = (value: unknown, ...path: string[]): unknown => path.reduce(field, value);

export const hasAny = (value: unknown, ...keys: string[]): boolean =>
  keys.some((key) => at(value, key) !== undefined);

/** A value that tools write bare, or in a record under one of `keys`. */
export const unwrap = (value: unknown, ...keys: string[]): unknown =>
  isRecord(value) ? keys.map((key) => at(value, key)).find((inner) => inner != null) : value;

/** A lone value is a list of one. */
export const items = (value: unknown): unknown[] => (value == null ? [] : [value].flat());

export const text = (value: unknown): string =>
  typeof value === 'string' || typeof value === 'number' ? String(value).trim() : '';

export const lower = (value: unknown): string => text(value).normalize('NFKC').toLowerCase();

/** One of a tool's own words for something, by its letters: "PER_DAY" and "per day" are "perday". */
export const code = (value: unknown): string => lower(value).replace(/[^a-z]/g, '');

export const withoutAside = (words: string): string => words.split('(', 1).join('');

export const flag = (value: unknown): boolean =>
  value === true || ['true', 'yes', '1'].includes(lower(value));

/** An aside may follow a number, unless it makes the number depend on something. */
const ASIDE = /\((?![^)]*\b(?:per|each|level|times)\b)[^()]{0,200}\)\.?$/i;

/** A number, or text such as "+5" or "15 (natural armor)". The creature's schema checks its range. */
export function number(value: unknown, kind: NumberKind = {}, units?: Units): number | null {
  if (value == null) return null;
  const typed = typeof value === 'number' ? writeNumber(value) : text(value).replace(ASIDE, '');
  const read = parseNumber(typed, { ...kind, min: -Infinity, max: Infinity }, units);
  return read.ok ? read.value : null;
}

/** A number that a block states. Words that are not one number are quoted, and never searched. */
export function stated(
  value: unknown,
  kind?: NumberKind,
  units?: Units,
): MaybeRemarked<number | null> {
  const [whole, words] = [number(value, kind, units), text(value)];
  if (whole !== null || !words) return whole;
  // As in "14 (natural armor), 11 while prone".
  const first = number(/^([^,;]+)[,;] \d+ [a-z(]/i.exec(words)?.[1], kind, units);
  return first === null ? missing(says(words)) : assumed(first, says(words));
}

/** A level, or a challenge rating such as 5, "1/4" or "0.125". */
export function rating(value: unknown): number | null {
  const [, parts] = /^1[/⁄]([248])\b/.exec(lower(value)) ?? [];
  return parts ? 1 / Number(parts) : number(text(value).replace(/(?<=^\d+)\.0+$/, ''));
}

/** The proficiency bonus that goes with a level or a challenge rating. */
export function proficiency(value: unknown): number | null {
  const level = rating(value);
  return level === null ? null : proficiencyAt(level);
}

/** The six scores, under their short or their full names. */
export const abilities = (scores: unknown): Stats['abilities'] =>
  Object.fromEntries(
    ABILITIES.map((key) => [key, number(unwrap(unwrap(scores, key, ABILITY_NAMES[key]), 'value'))]),
  ) as Stats['abilities'];

export const SKILL_ABILITIES = [
  ['athletics', 'str'],
  ['acrobatics', 'dex'],
] as const;

type Skill = (typeof SKILL_ABILITIES)[number][0];

export const skills = (
  bonus: (skill: Skill) => unknown,
): Record<Skill, MaybeRemarked<number | null>> => ({
  athletics: stated(bonus('athletics')),
  acrobatics: stated(bonus('acrobatics')),
});
