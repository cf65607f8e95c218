import type { Ability } from '$lib/rules/abilities';
import { readArea } from './area';
import { readConditions, TARGET } from './conditions';
import { dealsMore, mentionsDamage, readDamage } from './damage';
import { find, pattern, type Found } from './prose';
import type { Save } from './reading';

const ABILITY = '(str|dex|con|int|wis|cha)[a-z]{0,9}';
/** The 2014 wording, and then the 2024. */
const CALL = pattern(
  `\\b(?:makes?(?: on)?|succeeds? on|fails) an? DC (\\d{1,2}) ${ABILITY} sav(?:ing throw|e)` +
    `|\\b${ABILITY} saving throw: DC (\\d{1,2})(?=[,.]| \\()`,
);
/** Without one of these, the save is the creature's own. */
const OTHERS = /\b(?:creature|target|each|every|any|one|humanoid|enemy|enemies)s?\b/i;

/** Each of these ends where the words for a failure start. */
const FAILURES = [
  /^(?: against [\w ]{1,40}?)?(?: or|,(?= taking)|(?= is ))/i,
  /^[^:]{0,400}? (?:First Failure:?|Failure:)(?= )/,
  /^(?:[,.]| if| against)[^:]{0,400}?\bOn a fail(?:ure|ed save|ed saving throw),/i,
];
const NOT_FAILURE =
  /\b(?:Failure by|(?:Second|Subsequent) Failure|(?:Failure or )?Success:|On a success|If the saving throw is successful)/;
const TAKES = pattern(`^ (?:(?:the [^.,]{1,50}, and )?${TARGET} )?(?:tak(?:es?|ing) )?`);
const TAKES_UNREAD = /^[^.]{0,30}\btak(?:es?|ing) [^.]{0,40}damage/;
const ENDS_DAMAGE = /^(?:$|\.|,(?! or \d| if| unless)| and | on a fail| of the type| Success:)/i;
const HALF =
  /\bhalf (?:as much(?: damage)?|damage) on a success|\b(?:success(?:ful)?\b[^.]{0,60}? |Success: )half (?:as much|(?:the |that )?(?:\w+ )?damage)/i;
const HALF_UNREAD = /\bhal(?:f|ved?)\b[^.]{0,30}(?:damage|succe)|damage is halved/i;

/** The first save that a text calls for. */
export const findCall = (text: string): Found | null => find(CALL, text);

/** `when` is what the call depends on. Damage that depends on something is left to the GM. */
export function readSave({ groups, before, rest }: Found, when: string | null): Save | null {
  const [dc2014, ability2014, ability2024, dc2024] = groups;
  const failure = FAILURES.map((words) => find(words, rest)).find(Boolean);
  if (!failure || (dc2024 && before.endsWith(' or '))) return null;
  const who = rest.slice(0, rest.length - failure.rest.length);
  const dealt = readDamage(failure.rest.replace(TAKES, ''), true);
  const outcome = dealt?.rest ?? failure.rest;
  const half = dealt !== null && HALF.test(rest);

  const unclear = dealt
    ? when !== null || !ENDS_DAMAGE.test(outcome) || (!half && HALF_UNREAD.test(rest))
    : TAKES_UNREAD.test(outcome);
  if (unclear || dealsMore(who) || dealsMore(outcome)) return null;
  return {
    ability: (ability2014 ?? ability2024!).toLowerCase() as Ability,
    dc: Number(dc2014 ?? dc2024),
    damage: dealt?.damage ?? [],
    half,
    conditions: readConditions(outcome.split(NOT_FAILURE, 1)[0]!, when),
    area: readArea(dc2014 ? before : before + who),
    ...(when && { when }),
  };
}

/** A feature that is a save. One that follows damage, as in Swallow, is not what the feature does. */
export function readForcedSave(text: string): Save | null {
  const call = findCall(text);
  if (!call || mentionsDamage(call.before) || !OTHERS.test(text)) return null;
  return readSave(call, null);
}
