/** A stat block's text as inputs. Each section is one input, so a draft keeps it like any other. */
import * as v from 'valibot';
import { LIMITS } from '$lib/core/limits';
import { bonus, count, number, optional, type Param, type Values } from '$lib/core/params';
import { fail, ok } from '$lib/core/result';
import { capital, formatNumber } from '$lib/core/words';
import { formatChallenge, FRACTIONS, LINE_NAMES, SECTION_NAMES } from '$lib/creatures/block-lines';
import {
  blankText,
  LINES,
  SECTIONS,
  type BlockText,
  type Feature,
} from '$lib/creatures/block-text';
import { ABILITIES, type Ability } from '$lib/rules/abilities';

const each = <Key extends string, T>(keys: readonly Key[], make: (key: Key) => T): Record<Key, T> =>
  Object.fromEntries(keys.map((key) => [key, make(key)])) as Record<Key, T>;

const TOO_LONG = fail(`Too long: the most is ${formatNumber(LIMITS.blockText)} characters.`);

const line = (label: string): Param<string> => ({
  label,
  fallback: '',
  read: (typed) => (typed.length > LIMITS.blockText ? TOO_LONG : ok(typed.trim())),
  write: String,
});

const Written = v.fallback(
  v.pipe(v.string(), v.parseJson(), v.array(v.object({ name: v.string(), text: v.string() }))),
  [],
);

/** A section's features as they are being typed, some perhaps with no name yet. */
export const typedFeatures = (typed: string): Feature[] => v.parse(Written, typed);

const features = (label: string): Param<Feature[]> => ({
  label,
  fallback: [],
  write: (all) => JSON.stringify(all),
  read(typed) {
    const all = typedFeatures(typed)
      .map(({ name, text }) => ({ name: name.trim(), text: text.trim() }))
      .filter(({ name, text }) => name || text);
    if (all.some(({ name }) => !name)) return fail('One has no name.');
    if (all.some(({ name }) => name.length > LIMITS.name)) {
      return fail(`A name can have at most ${LIMITS.name} characters.`);
    }
    const length = all.reduce((total, { name, text }) => total + name.length + text.length, 0);
    return length > LIMITS.blockText ? TOO_LONG : ok(all);
  },
});

const RATING = number('Challenge', 0);
const challenge: Param<number> = {
  label: RATING.label,
  fallback: 0,
  write: formatChallenge,
  read(typed, units) {
    const plain = typed.normalize('NFKC').replace('⁄', '/').replaceAll(' ', '');
    const [fraction] = [...FRACTIONS].find(([, written]) => written === plain) ?? [];
    return fraction ? ok(fraction) : RATING.read(typed, units);
  },
};

export const saveField = <A extends Ability>(ability: A): `${A}Save` => `${ability}Save`;
const SAVES = ABILITIES.map(saveField);

export const TEXT_PARAMS = {
  ...each(SAVES, (save) => optional(bonus(`${capital(save.slice(0, 3))} save`))),
  initiative: optional(bonus('Initiative bonus')),
  challenge: optional(challenge),
  legendaryUses: optional(count('Legendary actions a round')),
  ...each(LINES, (name) => line(LINE_NAMES[name])),
  ...each(SECTIONS, (name) => features(SECTION_NAMES[name])),
};
export type TextValues = Values<typeof TEXT_PARAMS>;

export const textFields = ({ saves, ...rest }: BlockText = blankText()): TextValues => ({
  ...rest,
  ...each(SAVES, (save) => saves[save.slice(0, 3) as Ability] ?? null),
});

/** Takes the stat block's values out of those of a larger form. */
export function toText(values: TextValues): BlockText {
  const saves = ABILITIES.map((ability) => [ability, values[saveField(ability)]] as const);
  return {
    ...each(LINES, (name) => values[name]),
    ...each(SECTIONS, (name) => values[name]),
    saves: Object.fromEntries(saves.filter(([, save]) => save !== null)),
    initiative: values.initiative,
    challenge: values.challenge,
    legendaryUses: values.legendaryUses,
  };
}
