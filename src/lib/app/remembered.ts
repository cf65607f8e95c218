/** What the calculators keep in localStorage. Anything there may be damaged, or of another release. */
import { CONDITIONS } from '$lib/rules/conditions';
import { LIMITS } from '$lib/core/limits';
import type { Params } from '$lib/core/params';
import { AGES, SIZES } from '$lib/rules/sizes';
import type { SubjectStats } from '$lib/rules/stats';

export interface PickedCreature {
  id: string;
  name: string;
  source: string | null;
  stats: SubjectStats;
}

interface Picked {
  creature: PickedCreature;
  /** Differs for each pick, so that a calculator knows whether it has been filled in since. */
  stamp: number;
}

export interface Remembered {
  /** Only what the user set, as a link would hold it. */
  texts: Record<string, string>;
  /** The stamp of the creature that was picked when these were typed, if one was. */
  stamp: number | null;
}

// These checks stand in for the creature's schema, as Valibot is too big for a calculator's first
// visit.
type Check = (value: unknown) => boolean;
const fields = (value: unknown): Record<string, unknown> =>
  Object(value) as Record<string, unknown>;
const shaped =
  <T>(checks: Record<keyof T, Check>): Check =>
  (value) =>
    Object.entries<Check>(checks).every(([name, check]) => check(fields(value)[name]));
const oneOf =
  (...values: unknown[]): Check =>
  (value) =>
    values.includes(value);
const numberFrom =
  (least: number, whole: boolean): Check =>
  (value) =>
    value === null ||
    (typeof value === 'number' &&
      value >= least &&
      value <= LIMITS.number &&
      (!whole || Number.isInteger(value)));

const amount = numberFrom(0, false);
const score = numberFrom(0, true);
const bonus = numberFrom(-LIMITS.number, true);
const flag = oneOf(true, false);
const text: Check = (value) => typeof value === 'string' && value.trim() !== '';

const isPick = shaped<Picked>({
  stamp: Number.isFinite,
  creature: shaped<PickedCreature>({
    id: text,
    name: text,
    source: (value) => value === null || text(value),
    stats: shaped<SubjectStats>({
      size: oneOf(...SIZES),
      walk: amount,
      fly: amount,
      hover: flag,
      abilities: shaped<SubjectStats['abilities']>({ str: score, dex: score }),
      immunities: (value) => Array.isArray(value) && value.every(oneOf(...CONDITIONS)),
      age: oneOf(null, ...AGES),
      ignoresWind: flag,
      height: amount,
      weight: amount,
      gear: amount,
      athletics: bonus,
      acrobatics: bonus,
      proficiency: bonus,
    }),
  }),
});

export const readPick = (stored: unknown): Picked | null =>
  isPick(stored) ? (stored as Picked) : null;

/** Drops any stored text that its input cannot read, or that is not meant to be remembered. */
export function readRemembered(params: Params, stored: unknown): Remembered {
  const { texts, stamp } = fields(stored);
  const good = Object.entries(params).flatMap(([name, { fleeting, read }]) => {
    const kept = fields(texts)[name];
    return typeof kept === 'string' && !fleeting && read(kept, 'imperial').ok ? [[name, kept]] : [];
  });
  return {
    texts: Object.fromEntries(good) as Remembered['texts'],
    stamp: typeof stamp === 'number' ? stamp : null,
  };
}
