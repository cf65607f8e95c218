/** A typed question → a ruling and its inputs. */
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { book } from '$lib/rules/book/book';
import { bookSearch } from '$lib/rules/book/search';
import type { TableSettings } from '$lib/rules/settings';
import type { Units } from '$lib/core/units';
import type { Clue } from './clue';
import { parse, type Parse } from './clues';
import { Names } from './names';
import { Question } from './question';
import { READERS } from './readers';
import type { Finding, Reading, Topic } from './reading';
import type { Reply } from './reply';
import { tokenize } from './tokens';

const LONGEST_QUESTION = 200;
const MOST_READINGS = 16;
const MOST_RULES = 3;

export type Ask = (question: string, table: TableSettings) => Reply;

interface Attempt {
  topic: Topic;
  q: Question;
  found: Finding | string;
  /** A name in it was a guess. */
  guessed: boolean;
  respelt: Parse['respelt'];
}

const searches: Partial<Record<Units, ReturnType<typeof bookSearch>>> = {};
const searchIn = (units: Units): ReturnType<typeof bookSearch> =>
  (searches[units] ??= bookSearch(book(units).flatMap(({ entries }) => entries)));

/** A name may fit several creatures. This gives a copy of the clues for each that could be meant. */
function withEachCreature(clues: readonly Clue[]): { all: (readonly Clue[])[]; guessed: boolean } {
  let all = [clues];
  let guessed = false;
  for (const [at, clue] of clues.entries()) {
    if (!clue.names) continue;
    const { creatures, sure } = clue.names;
    const cast = all.flatMap((each) =>
      creatures.map((creature) =>
        each.map((other, index) =>
          index === at ? { ...clue, names: { creatures: [creature], sure } } : other,
        ),
      ),
    );
    guessed ||= !sure || cast.length > MOST_READINGS;
    all = cast.slice(0, MOST_READINGS);
  }
  return { all, guessed };
}

function attempt({ clues, respelt }: Parse, table: TableSettings): Attempt[] {
  const { all, guessed } = withEachCreature(clues);
  return all.flatMap((cast) =>
    READERS.flatMap(([topic, read]) => {
      const q = new Question(cast, table);
      const found = read(q);
      return found === null ? [] : { topic, q, found, guessed, respelt };
    }),
  );
}

function toReading({ topic, q, found, respelt }: Attempt): Reading[] {
  if (typeof found === 'string' || q.problem) return [];
  const edition = q.clues.flatMap(({ edition }) => (edition ? `${edition} rules` : []));
  const slips = respelt.map(({ typed, meant }) => `“${typed}” is “${meant}”`);
  return [
    {
      topic,
      ...found,
      understood: [...q.understood, ...edition],
      assumed: [...slips, ...q.assumed],
    },
  ];
}

/** Several readings are one answer only if they all come to the same. */
function replyWith([first, ...others]: [Reading, ...Reading[]], guessed: boolean): Reply {
  const outcome = ({ topic, ruling }: Reading): string =>
    [topic, ruling.headline, ruling.detail].join();
  if (guessed || others.some((other) => outcome(other) !== outcome(first))) {
    return { kind: 'choices', readings: [first, ...others] };
  }
  if (others.every(({ creature }) => creature === first.creature))
    return { kind: 'answer', reading: first };
  const assumed = [
    ...first.assumed,
    `${first.creature?.name}, as any by that name gives this answer`,
  ];
  return { kind: 'answer', reading: { ...first, assumed, creature: undefined } };
}

const isUnknown = ({ senses, names, vessel, amount, dice, edition }: Clue): boolean =>
  !(senses.length || names || vessel || amount || dice || edition);

/**
 * Unknown words at the start are likely a creature's name. Readings that skip them are offered as
 * choices.
 */
function withoutUnknownName({ clues, respelt }: Parse, table: TableSettings): Reply | undefined {
  const start = clues.findIndex(({ senses }) => !senses.includes('filler'));
  const end = clues.findIndex((clue, at) => at >= start && !isUnknown(clue));
  if (end <= start) return undefined;
  const unknown = clues
    .slice(start, end)
    .map(({ text }) => text)
    .join(' ');
  const found = attempt({ clues: clues.filter((_, at) => at < start || at >= end), respelt }, table)
    .filter(({ q }) => !q.unplaced.length)
    .flatMap(toReading)
    .map((reading) => ({ ...reading, assumed: [`“${unknown}” is left out`, ...reading.assumed] }));
  const [first, ...others] = found;
  if (!first) return undefined;
  const differ = replyWith([first, ...others], false).kind === 'choices';
  return { kind: 'choices', readings: differ ? found : [first], unknown };
}

/** With no reading to give: what stands in the way, and the nearest rules. */
function fallBack(question: string, [nearest]: Attempt[], clues: Clue[], units: Units): Reply {
  const topic = nearest?.topic;
  const search = searchIn(units);
  const [best] = search(question);
  const words = clues.filter(({ amount, dice }) => !amount && !dice).map(({ text }) => text);
  const rules = search([topic, ...words].join(' '))
    .slice(0, MOST_RULES)
    .map(({ entry }) => entry);
  if (nearest && !nearest.q.unplaced.length) {
    const { q, found } = nearest;
    if (q.problem) return { kind: 'refused', why: q.problem, topic, rules };
    if (typeof found === 'string') return { kind: 'incomplete', why: found, topic, rules };
  }
  if (best?.named)
    return { kind: 'rule', rules: [best.entry, ...rules.filter((rule) => rule !== best.entry)] };
  const unplaced =
    nearest?.q.unplaced ?? clues.filter(({ senses, names }) => !senses.length && !names);
  return { kind: 'unsure', unplaced: unplaced.map(({ text }) => text), topic, rules };
}

/** Makes the bar's answerer. Where two creatures share a name, the earlier one is meant. */
export function asker(creatures: readonly LibraryCreature[]): Ask {
  const names = new Names(creatures);
  return (question, table) => {
    if (question.length > LONGEST_QUESTION) {
      return {
        kind: 'refused',
        why: `Too long: the most is ${LONGEST_QUESTION} characters.`,
        rules: [],
      };
    }
    const [apart, joined] = [tokenize(question, 'apart'), tokenize(question, 'joined')];
    const parses = (apart.length === joined.length ? [apart] : [apart, joined]).map((tokens) =>
      parse(tokens, names),
    );
    const attempts = parses.flatMap((each) => attempt(each, table));

    const whole = attempts.filter(({ q }) => !q.unplaced.length);
    const [first, ...others] = whole.flatMap(toReading);
    if (first)
      return replyWith(
        [first, ...others],
        whole.some(({ guessed }) => guessed),
      );
    attempts.sort((a, b) => a.q.unplaced.length - b.q.unplaced.length);
    const reply = fallBack(question, attempts, parses[0]!.clues, table.units);
    return (reply.kind === 'unsure' && withoutUnknownName(parses.at(-1)!, table)) || reply;
  };
}
