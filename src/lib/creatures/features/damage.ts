import { average } from '$lib/core/dice';
import { parseDice } from '$lib/core/parse-dice';
import { DAMAGE_TYPES, type DamageType } from '$lib/rules/damage-types';
import { DICE } from './dice-in-text';
import { find, pattern, sentences } from './prose';
import type { Damage } from './reading';

export const TYPE = DAMAGE_TYPES.join('|');

const ONE = String.raw`(?:(\d{1,6}) ?\( ?(${DICE}) ?\)|(${DICE}|\d{1,6})) (?:magical )?(?:(${TYPE}) )?damage`;
const FIRST = pattern(`^${ONE}`);
const NEXT = pattern(`^,? (?:plus|and) (?:an extra )?${ONE}`);

/** Words that make the damage before them depend on something. */
export const PROVISO = String.raw`(?:if|with|while|when|against|in|at range|to (?:an? )?(?:undead|fiend))\b`;
const HAS_PROVISO = pattern(`^ ${PROVISO}`);

/** Damage that was read from the start of a text, and the text after it. */
export interface Dealt {
  damage: Damage[];
  rest: string;
}

function readOne(start: RegExp, text: string): Dealt | null {
  const found = find(start, text);
  if (!found) return null;
  const [printed, bracketed, bare, type] = found.groups;
  const parsed = parseDice(bracketed ?? bare!);
  if (!parsed.ok) return null;
  const damage = {
    dice: parsed.value,
    average: printed ? Number(printed) : Math.max(0, average(parsed.value)),
    type: (type?.toLowerCase() ?? null) as DamageType | null,
  };
  return { damage: [damage], rest: found.rest };
}

/** " plus 3 (1d6) fire damage" */
export const readPlus = (text: string): Dealt | null => readOne(NEXT, text);

const MOST_PARTS = 8;

/** Adds each "plus" that follows. With `sure`, it stops at one that has a proviso. */
export function addPluses(dealt: Dealt, sure = false): Dealt {
  const next = dealt.damage.length < MOST_PARTS && readPlus(dealt.rest);
  if (!next || (sure && HAS_PROVISO.test(next.rest)) || isLater(next.rest)) return dealt;
  return addPluses({ damage: [...dealt.damage, ...next.damage], rest: next.rest }, sure);
}

/** "7 (1d8 + 3) piercing damage plus 3 (1d6) fire damage" */
export function readDamage(text: string, sure = false): Dealt | null {
  const first = readOne(FIRST, text);
  return first && !isLater(first.rest) ? addPluses(first, sure) : null;
}

const LATER = 'at the (?:start|end|beginning) of|for e(?:very|ach)|each time|whenever|per|or more';
const STARTS_LATER = pattern(`^ (?:${LATER})\\b`);
const SAYS_LATER = /\b(?:at the (?:start|end|beginning) of each|each time|whenever)\b/i;
const isLater = (rest: string): boolean => STARTS_LATER.test(rest);

/** Looser than what can be read, so that "? (2d6 + PB) fire or cold damage" is noticed too. */
const ANY_DAMAGE = pattern(
  String.raw`(?:[\d?)]|\bPB)(?: (?:${TYPE}|extra|magical|or)\b,?){0,9} damage|\d\)? (?:${TYPE})\b(?: damage)?|\btakes? (?:\w+ ){0,2}damage equal`,
  'gi',
);

export const mentionsDamage = (text: string): boolean => text.search(ANY_DAMAGE) >= 0;

/**
 * Whether text that was not read has damage that may be dealt at once. Leaving that out would be a
 * wrong reading; leaving out what comes on later turns is not.
 */
export const dealsMore = (text: string): boolean =>
  sentences(text).some((sentence) => {
    const [now = ''] = sentence.split(SAYS_LATER, 1);
    return [...now.matchAll(ANY_DAMAGE)].some((match) => {
      const rest = sentence.slice(match.index + match[0].length);
      return !isLater(rest.startsWith(' plus') ? (readPlus(rest)?.rest ?? '') : rest);
    });
  });
