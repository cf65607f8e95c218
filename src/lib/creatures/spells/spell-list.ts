/** The spells that a feature's words name, and what each costs. */
import { capital } from '$lib/core/words';
import { pattern, tidy } from '../features/prose';

/** `level` is that of the slot. Unless uses are for `each`, the spells of one list share them. */
export type Cost =
  | { kind: 'free' }
  | { kind: 'slot'; level: number; uses: number }
  | { kind: 'day' | 'rest'; uses: number; each: boolean };

export interface Listed {
  name: string;
  /** What follows its name in brackets: "self only". */
  note: string;
  cost: Cost;
}

const FREE: Cost = { kind: 'free' };
const NTH = '[1-9](?:st|nd|rd|th)';
const HEADING = pattern(
  String.raw`\b((?:cantrips?|${NTH}[- ]level) \(at will\)|cantrips?|at will` +
    String.raw`|\d{1,2} ?/ ?(?:day|(?:short |long )?rest)(?: each)?` +
    String.raw`|(?:(?:${NTH}-)?${NTH}[- ]level|level [1-9]) \(\d{1,2} (?:${NTH}[- ]level )?slots?\)):`,
);
const SPELL = /^(?:(?:and|or) )?([a-z][a-z'/ -]{1,40}?)(?: \(([^()]{1,200})\))?$/i;
/** A comma or a full stop that is not in brackets. */
const [COMMA, STOP] = [/,(?![^()]{0,200}\))/, /\.(?![^()]{0,200}\))/];
const FOOTNOTE = /\* ?(?=The [\w -]{1,40} casts )/g;

function readCost(heading: string): Cost {
  const [first = 0, uses = 0, level = first] = (heading.match(/\d+(?!\w*-\d)/g) ?? []).map(Number);
  if (/slot/i.test(heading)) return { kind: 'slot', level, uses };
  if (!heading.includes('/')) return FREE;
  const kind = /day|long/i.test(heading) ? 'day' : 'rest';
  return { kind, uses: first, each: /each/i.test(heading) };
}

/** It stops at the first thing that is no name, since what follows may have some other cost. */
function readNames(names: string[], cost: Cost): Listed[] {
  const found = names.map((name) => SPELL.exec(name.trim()));
  const end = found.indexOf(null);
  return found
    .slice(0, end < 0 ? undefined : end)
    .map((match) => ({ name: capital(match![1]!), note: match![2] ?? '', cost }));
}

/** "3/day each: fly, light", with one list on a line or several. */
export function readLists(text: string): Listed[] {
  const lines = text.replace(FOOTNOTE, '\n').split('\n').map(tidy).filter(Boolean).join('\n');
  return lines
    .replace(/([,:])\n/g, '$1 ')
    .split('\n')
    .flatMap((line) => {
      const [, ...parts] = line.split(HEADING);
      return parts.flatMap((names, at) => {
        if (at % 2 === 0) return [];
        const list = names.replace(/[-•; ]{1,4}$/, '').split(STOP, 1)[0]!;
        return readNames(list.split(COMMA), readCost(parts[at - 1]!));
      });
    });
}

const AT_WILL = /\bcan cast ([^.:]{1,120}?) at will\b/;
const CASTS =
  /\b(?:innately cast|casts(?= (?:the )?[A-Z])) (?:the )?([^.:]{1,120}?)(?: spell)?(?: on [a-z ]{1,20})?(?:, requiring|,? using| in response)/;

function readSentence(words: RegExp, prose: string): Listed[] {
  const names = words.exec(prose.replace(/ \(spell save[^()]{1,60}\)/, ''))?.[1];
  if (!names || /\b(?:spells?|cantrips?|following)\b/.test(names)) return [];
  return readNames(names.split(/,? (?:or|and(?! (?:good|water|poison)\b)) |, /i), FREE);
}

/** "It can cast light and mending at will" */
export const readAtWill = (prose: string): Listed[] => readSentence(AT_WILL, prose);

/** "It casts Counterspell or Shield in response", whose cost is that of the feature. */
export const readCasts = (prose: string): Listed[] => readSentence(CASTS, prose);
