import type { Ability } from '../stats';
import { readArea } from './area';
import { readConditions, TARGET } from './conditions';
import { dealsMore, readDamage } from './damage';
import { find, pattern } from './prose';
import type { Save } from './reading';

const ABILITY = '(str|dex|con|int|wis|cha)[a-z]{0,9}';
const CALL = pattern(
  `\\b(?:makes?(?: on)?|succeeds? on|fails) an? DC (\\d{1,2}) ${ABILITY} sav(?:ing throw|e)` +
    `|\\b${ABILITY} saving throw: DC (\\d{1,2})(?=[,.]| \\()`,
);

/** Each of these ends where the words for a failure start. */
const FAILURES = [
  /^(?: against [\w ]{1,40}?)?(?: or|,(?= taking)|(?= is ))/i,
  /^(?:[^:]{0,400}?\. )(?:First )?Failure:?(?= )/,
  /^(?:[,.]| if| against)[^:]{0,400}?\bOn a fail(?:ure|ed save|ed saving throw),/i,
];
const NOT_FAILURE =
  /\b(?:Failure by|(?:Second|Subsequent) Failure|(?:Failure or )?Success:|On a success|If the saving throw is successful)/;
const TAKES = pattern(`^ (?:(?:the [^.,]{1,50}, and )?${TARGET} )?(?:tak(?:es?|ing) )?`);
const ENDS_DAMAGE = /^(?:$|[.,]| and | on a fail| of the type)/i;
const HALF =
  /\bhalf (?:as much(?: damage)?|damage) on a success|\b(?:success(?:ful)?\b[^.]{0,60}? |Success: )half (?:as much|(?:the |that )?(?:\w+ )?damage)/i;

/** The first save that `text` calls for: what comes before it, and what it is, if that is plain. */
export function findSave(
  text: string,
): { before: string; read: (when?: string | null) => Save | null } | null {
  const call = find(CALL, text);
  if (!call) return null;
  const { groups, before, rest } = call;
  const read = (when: string | null = null): Save | null => {
    const failure = FAILURES.reduce<ReturnType<typeof find>>(
      (found, words) => found ?? find(words, rest),
      null,
    );
    if (!failure) return null;
    const dealt = readDamage(failure.rest.replace(TAKES, ''), true);
    const outcome = dealt?.rest ?? failure.rest;
    const who = rest.slice(0, rest.length - failure.rest.length);
    const half = dealt !== null && HALF.test(rest);
    if (dealsMore(who) || dealsMore(outcome)) return null;
    if (!dealt && /^[^.]{0,30}\btak(?:es?|ing) [^.]{0,40}damage/.test(outcome)) return null;
    if (dealt && (when || !ENDS_DAMAGE.test(outcome))) return null;
    if (
      dealt &&
      !half &&
      /\bhal(?:f|ved?)\b[^.]{0,30}(?:damage|succe)|damage is halved/i.test(rest)
    )
      return null;
    return {
      ability: (groups[1] ?? groups[2]!).toLowerCase() as Ability,
      dc: Number(groups[0] ?? groups[3]),
      damage: dealt?.damage ?? [],
      half,
      conditions: readConditions(outcome.split(NOT_FAILURE, 1)[0]!, when),
      area: readArea(groups[0] ? before : before + who),
      ...(when && { when }),
    };
  };
  return { before, read };
}
