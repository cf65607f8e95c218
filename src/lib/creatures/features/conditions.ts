/** The conditions that a hit or a failed save brings. */
import { CONDITIONS, type Condition } from '$lib/rules/conditions';
import { find, limitingWords, pattern, sentences } from './prose';
import type { Inflicted, Lasts } from './reading';

const NAME = CONDITIONS.join('|');
const NAMES = pattern(NAME, 'gi');

export const TARGET = '(?:(?:the|a|that) (?:target|creature)|it)';
export const IF_TARGET = 'if (?:the target|target|it) is (?!reduced|killed|thrown)[^,.]{1,160}';

const OPENING = pattern(
  `^(?:, )?(?:and )?(?:(${IF_TARGET}|if the (?:save|saving throw) fails by \\d+ or more), ` +
    `|(?:until th(?:is|e) (grapple|poison) ends|while (${NAME})(?: in this way| by [^,.]{1,40})?), )?`,
);
/** "A frightened creature is" says what "While frightened, the target is" does. */
const THOSE_WHO = pattern(`^(?:a|the) (${NAME}) (?:target|creature) (?=is |has )`);
const ANYONE = /^(while [^,]{1,60}), (?:a|the) (?:target|creature) /i;
const WHILE = pattern(`^ while (${NAME})\\b`);
const SUBJECT = /^(?:the (?:target|creature|\w+ pulls)|it)\b/i;
const GIVES = pattern(
  `\\b(?:is|be|becomes?|falls?|and|has the) (?:also |magically |knocked ){0,2}` +
    `((?:${NAME})(?:(?:,|,? and) (?:${NAME})){0,4})(?: conditions?)?(?: \\(escape DC (\\d{1,2})\\))?`,
);
/** After one of these, a condition is no longer simply what happens. */
const HEDGE = /\b(?:if|unless|until|while|when|whenever|not|no|can|or|instead|reduced)\b|n't|;/i;
const PROVISO = /^ ((?:if|unless) [^,]{1,160})/i;
const REPEATS =
  /repeats? the sav(?:e|ing throw) (?:at the end of|on) each of its turns|at the end of each of its turns, the target repeats/i;

const ENDS_ON_DAMAGE =
  /(?:(?:effect ends|wakes up)[\w ]{0,20} if|until) (?:it|the (?:target|creature)) takes (?:any )?damage(?! from)/i;

const ROUNDS = { round: 1, minute: 10, hour: 600, day: 14_400 };

function readLasts(text: string, repeats: boolean): Lasts | null {
  const turn = /^ until the (start|end) of (?:its|the ([\w -]{1,40})'s?) next turn/i.exec(text);
  if (turn) {
    const of = /^(target|creature)$/.test(turn[2] ?? 'target') ? 'target' : 'user';
    return { kind: 'turn', edge: turn[1]!.toLowerCase() as 'start' | 'end', of };
  }
  if (repeats) return { kind: 'save' };
  const time = /^ for (\d{1,2}) (round|minute|hour|day)/.exec(text);
  return time && { kind: 'rounds', rounds: Number(time[1]) * ROUNDS[time[2] as 'round'] };
}

/** The sentence that `follows` a condition speaks of it, unless it gives one of its own. */
const endsOnDamage = (sentence: string, follows: boolean): boolean =>
  ENDS_ON_DAMAGE.test(sentence) && !(follows && GIVES.test(sentence));

type Context = Omit<Inflicted, 'condition'> & { repeats: boolean };

function readClauses(text: string, context: Context, found: Inflicted[]): void {
  const gives = find(GIVES, text);
  if (!gives || HEDGE.test(gives.before)) return;
  const [names, escape] = gives.groups;
  const when = limitingWords(PROVISO.exec(gives.rest)?.[1]) ?? context.when;
  const grapple = found.find(({ condition }) => condition === 'grappled');
  const tied = /^ until th(?:is|e) grapple ends/i.test(gives.rest) ? grapple : undefined;
  const cause = WHILE.exec(gives.rest)?.[1]?.toLowerCase();
  const parent = found.find(({ condition }) => condition === cause);
  const during = parent?.condition ?? context.during;
  const count = found.length;
  for (const name of names!.toLowerCase().match(NAMES) as Condition[]) {
    if (found.some(({ condition }) => condition === name)) continue;
    const timed = name !== 'prone' && name !== 'grappled' && !tied;
    found.push({
      condition: name,
      lasts: timed ? (readLasts(gives.rest, context.repeats) ?? (parent ?? context).lasts) : null,
      escapeDc: escape ? Number(escape) : (tied ?? context).escapeDc,
      when,
      ...(timed && during && during !== 'grappled' && { during }),
    });
  }
  if (found.length > count)
    readClauses(gives.rest.replace(PROVISO, ''), { ...context, when }, found);
}

/**
 * `text` starts in the sentence that tells of the hit or failure. A condition that lasts as long as
 * another, as Restrained does with a grapple, takes that one's ending and escape DC.
 */
export function readConditions(text: string, always: string | null = null): Inflicted[] {
  const found: Inflicted[] = [];
  const repeats = REPEATS.test(text);
  const all = sentences(text);
  for (const [at, sentence] of all.entries()) {
    const plain = sentence.replace(THOSE_WHO, 'while $1, it ').replace(ANYONE, '$1, it ');
    const { groups, rest } = find(OPENING, plain)!;
    const [proviso, until, during] = groups;
    if (at > 0 && !SUBJECT.test(rest)) {
      if (/^(?:if|on a)\b/i.test(rest)) break;
      continue;
    }
    const cause = (until ?? during)?.toLowerCase();
    const parent = cause ? found.find(({ condition }) => condition.startsWith(cause)) : undefined;
    if (cause && !parent) continue;
    const when = [always, limitingWords(proviso)].filter(Boolean).join(', and ') || null;
    const context = { lasts: null, escapeDc: null, when, ...parent, repeats };
    const count = found.length;
    readClauses(rest, { ...context, during: parent?.condition }, found);
    if (![sentence, all[at + 1] ?? ''].some((words, next) => endsOnDamage(words, next > 0)))
      continue;
    for (const one of found.slice(count)) if (one.condition !== 'prone') one.endsOnDamage = true;
  }
  return found;
}
