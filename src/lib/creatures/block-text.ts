/** The rest of a stat block, beside its `Stats`. Its prose is its data: features/ reads it. */
import * as v from 'valibot';
import { LIMITS } from '$lib/core/limits';
import { Amount, Bonus, Count, Name } from '$lib/core/schemas';
import { formatNumber } from '$lib/core/words';
import { ABILITIES } from '$lib/rules/abilities';

/** A trait or an action. Its name is as printed, with any limit: "Fire Breath (Recharge 5–6)". */
export const Feature = v.object({ name: Name, text: v.string() });
export type Feature = v.InferOutput<typeof Feature>;

export const SECTIONS = [
  'traits',
  'actions',
  'bonusActions',
  'reactions',
  'legendaryActions',
  'lairActions',
] as const;
export type Section = (typeof SECTIONS)[number];

/** Lines that are kept as printed. `speeds` has those besides walking and flying. */
export const LINES = [
  'type',
  'armor',
  'hitDice',
  'speeds',
  'skills',
  'vulnerabilities',
  'resistances',
  'damageImmunities',
  'senses',
  'languages',
] as const;
export type Line = (typeof LINES)[number];

const Parts = v.object({
  ...v.entriesFromList(LINES, v.string()),
  ...v.entriesFromList(SECTIONS, v.array(Feature)),
  /** Whole bonuses, for the saves that the block lists. */
  saves: v.object(v.entriesFromList(ABILITIES, v.optional(Bonus))),
  /** `null` where it is the Dexterity modifier. */
  initiative: v.nullable(Bonus),
  challenge: v.nullable(Amount),
  /** How many legendary actions it has a round; `null` where the block does not say. */
  legendaryUses: v.nullable(Count),
});
export type BlockText = v.InferOutput<typeof Parts>;

const lengthOf = (text: BlockText): number =>
  [
    ...LINES.map((line) => text[line]),
    ...SECTIONS.flatMap((section) => text[section].flatMap(({ name, text }) => [name, text])),
  ].reduce((total, { length }) => total + length, 0);

export const BlockText = v.pipe(
  Parts,
  v.check(
    (text) => lengthOf(text) <= LIMITS.blockText,
    `A stat block can have at most ${formatNumber(LIMITS.blockText)} characters.`,
  ),
);

export const blankText = (): BlockText => ({
  ...(Object.fromEntries(LINES.map((line) => [line, ''])) as Record<Line, string>),
  traits: [],
  actions: [],
  bonusActions: [],
  reactions: [],
  legendaryActions: [],
  lairActions: [],
  saves: {},
  initiative: null,
  challenge: null,
  legendaryUses: null,
});
