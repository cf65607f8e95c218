/** Turns tokens into clues: each a phrase, a name, a number or dice, or a word that is not known. */
import { respell } from '$lib/rules/book/spelling';
import { AGES, SIZES } from '$lib/rules/sizes';
import { EDITIONS } from '$lib/rules/settings';
import type { Clue } from './clue';
import { labelNumbers } from './labels';
import { vesselNamed, type Candidates, type Names } from './names';
import { joinNumerals } from './numerals';
import { joinUnits, unitSpelt, type Token } from './tokens';
import { inVocabulary, NOUNS, sensesOf, type Sense } from './vocabulary';

const LONGEST_PHRASE = 8;

/** The senses that describe a creature. */
export const DESCRIPTIONS: readonly Sense[] = [...NOUNS, ...SIZES, ...AGES];

export interface Parse {
  clues: Clue[];
  /** Each misspelling that was corrected. */
  respelt: { typed: string; meant: string }[];
}

/** The known word that this one misspells, if just one fits. A filler word is never the answer. */
function meantBy({ word, text, amount, dice }: Token, names: Names): string | undefined {
  const known = (each: string): boolean => inVocabulary(each) || names.knows(each);
  if (amount || dice || known(word) || names.accepts(word) || unitSpelt(word)) return undefined;
  const found = respell(text, known).filter((each) => !sensesOf(each).includes('filler'));
  const meanings = new Set(found.map((each) => sensesOf(each).join() || each));
  return meanings.size === 1 ? found[0] : undefined;
}

/** Part of a name may hold "adult" or "dragon", but no word that asks something, as "wind" does. */
function partOfName(words: readonly string[], names: Names): Candidates | undefined {
  const senses = words.map(sensesOf);
  const fits = senses.every(
    (each) => !each.length || each.some((sense) => DESCRIPTIONS.includes(sense)),
  );
  return fits && senses.some((each) => !each.length) ? names.holding(words) : undefined;
}

function recognise(tokens: readonly Token[], library: Names): Clue | undefined {
  const words = tokens.map(({ word }) => word);
  const phrase = words.join(' ');
  const text = tokens.map(({ text }) => text).join(' ');
  const senses = sensesOf(phrase);
  const [first] = tokens;
  if (tokens.length === 1 && first && (first.amount || first.dice)) {
    const edition = EDITIONS.find((each) => each === text);
    return edition
      ? { text, senses, edition }
      : { text, senses, amount: first.amount, dice: first.dice };
  }

  const [vessel, named] = [vesselNamed(phrase), library.named(phrase)];
  // The library's own "Goblin" or "Knight" is meant, but a creature called "Wind" cannot hide the rule.
  const nameWins = senses.every((sense) => NOUNS.some((noun) => noun === sense));
  if (senses.length && !(named && nameWins)) return { text, senses };
  const names = named ?? (vessel ? undefined : partOfName(words, library));
  return names || vessel ? { text, senses: [], names, vessel } : undefined;
}

/** Takes the longest phrase that it knows at each point. */
function phrases(tokens: readonly Token[], names: Names): Clue[] {
  const clues: Clue[] = [];
  for (let at = 0; at < tokens.length;) {
    let length = Math.min(LONGEST_PHRASE, tokens.length - at);
    let clue = recognise(tokens.slice(at, at + length), names);
    while (!clue && length > 1) clue = recognise(tokens.slice(at, at + --length), names);
    clues.push(clue ?? { text: tokens[at]!.text, senses: [] });
    at += length;
  }
  return clues;
}

/** Folds "no" into the phrase after it. One with nothing to negate stays, and no reading takes it. */
function negate(clues: readonly Clue[]): Clue[] {
  const folded: Clue[] = [];
  for (const clue of clues) {
    const last = folded.at(-1);
    if (last?.senses.includes('not') && clue.senses.length && !clue.senses.includes('not')) {
      folded.splice(-1, 1, { ...clue, text: `${last.text} ${clue.text}`, negated: true });
    } else {
      folded.push(clue);
    }
  }
  return folded;
}

/** In "2 halflings" and "1 rock" the number counts things. No reading takes a number so labelled. */
function labelCounts(clues: readonly Clue[]): void {
  for (const [at, clue] of clues.entries()) {
    if (!clue.amount || clue.amount.unit || clue.label) continue;
    const noun = clues
      .slice(at + 1)
      .find(({ senses }) => !SIZES.some((size) => senses.includes(size)));
    const countable =
      noun?.names ??
      noun?.senses.some((sense) => sense === 'thing' || DESCRIPTIONS.includes(sense));
    if (noun && countable && (clue.amount.digits === '1' || /[^su]s$|men$|people/.test(noun.text)))
      clue.label = noun;
  }
}

export function parse(tokens: readonly Token[], names: Names): Parse {
  const respelt: Parse['respelt'] = [];
  const spelt = joinNumerals(tokens, (word) => names.knows(word)).map((token) => {
    const meant = meantBy(token, names);
    if (meant) respelt.push({ typed: token.text, meant });
    return meant ? { ...token, word: meant } : token;
  });
  const clues = negate(phrases(joinUnits(spelt), names));
  labelNumbers(clues);
  labelCounts(clues);
  return { clues, respelt };
}
