import type { BookEntry } from '$lib/rules/book/entry';
import type { Link } from '$lib/rules/calculators/link';
import { RULING_IDS } from '$lib/rules/catalogue';
import type { Reading, Topic } from './reading';

export type Reply =
  | { kind: 'answer'; reading: Reading }
  /** `unknown` is a name that the readings leave out. */
  | { kind: 'choices'; readings: Reading[]; unknown?: string }
  | { kind: 'rule'; rules: [BookEntry, ...BookEntry[]] }
  /** Understood, but an input is missing or impossible. */
  | { kind: 'incomplete' | 'refused'; why: string; topic?: Topic; rules: BookEntry[] }
  | { kind: 'unsure'; unplaced: string[]; topic?: Topic; rules: BookEntry[] };

/**
 * Whether the reply can be shown before the library loads. A guessed word might name one of its
 * creatures.
 */
export const isCertain = (reply: Reply): boolean =>
  reply.kind === 'answer' && reply.reading.assumed.length === 0;

/** The calculators that a reply leads on to. */
export function linksOf(reply: Reply): Link[] {
  if (reply.kind === 'answer') return reply.reading.links;
  if (reply.kind === 'choices') return [];
  const { calculator, inputs = {} } =
    reply.kind === 'rule' ? reply.rules[0] : { calculator: reply.topic, inputs: {} };
  const id = RULING_IDS.find((each) => each === calculator);
  return id ? [{ id, params: inputs }] : [];
}
