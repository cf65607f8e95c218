/** Speeds, which tools write as a record of modes or as a stat block's phrases. */
import type { Stats } from '$lib/creatures/creature';
import { SPELLINGS } from '$lib/rules/numbers';
import type { Units } from '$lib/rules/units';
import { at, flag, isRecord, items, lower, number, unwrap, withoutAside } from './values';

export type Speeds = Pick<Stats, 'walk' | 'fly' | 'hover'>;

const MODES = ['walk', 'fly', 'climb', 'swim', 'burrow'] as const;
const MODE = `\\b(?:${MODES.join('|')})`;

/** Phrases end at punctuation that is not inside a number, and before a mode with its own number. */
const PHRASE_END = new RegExp(`[;\\n]|,(?!\\d)|(?<!\\d),|(?=${MODE}[a-z :]{0,16}\\d)`);
const DISTANCE =
  /(?<![\d.,])-?\d[\d.,]{0,12}(?: ?(?:ft|feet|m(?:et(?:er|re)s?|iles?|i|ph)?|km)\b)?/;
const SAME_AS_WALK = /^@attributes\.movement\.(speeds\.)?walk$|equal to (its|your) (walk|speed)/;

const feet = (value: unknown, units: Units): number | null =>
  number(value, { measure: 'length' }, units);

/** A block that gives speeds, and none for flight, is a walker's. */
const noFlight = (others: unknown[]): 0 | null => (others.length > 0 ? 0 : null);

function fromPhrases(value: unknown): Speeds {
  const line = items(value).map(lower).join(';');
  const byMode = new Map<string, string>();
  for (const phrase of line.split(PHRASE_END).filter((part) => /\d|\bfly/.test(part))) {
    const bare = /^\W*(speed\W*)?\d/.test(phrase) ? 'walk' : 'unknown';
    const mode = new RegExp(MODE).exec(withoutAside(phrase))?.[0] ?? bare;
    if (!byMode.has(mode)) byMode.set(mode, phrase);
  }

  const speed = (mode: string): number | null =>
    feet(DISTANCE.exec(byMode.get(mode) ?? '')?.[0], 'imperial');
  const [walk, flight] = [speed('walk'), byMode.get('fly')];
  const hover = hovers(line);
  if (flight) return { walk, fly: SAME_AS_WALK.test(flight) ? walk : speed('fly'), hover };
  // Flight may be in an aside, or in words that we do not know.
  return {
    walk,
    fly: byMode.has('unknown') || /\bfly/.test(line) ? null : noFlight([...byMode]),
    hover,
  };
}

const hovers = (words: unknown): boolean => /(?<!(not|n't|n’t|no) )\bhover/.test(lower(words));

function unitsOf(record: unknown): Units | null {
  const unit = lower(unwrap(record, 'units', 'unit'));
  if (SPELLINGS.m.test(unit)) return 'metric';
  return !unit || SPELLINGS.ft.test(unit) ? 'imperial' : null;
}

function fromRecord(record: unknown): Speeds {
  const modes = at(record, 'speeds') ?? record;
  const units = unitsOf(record);
  const given = (mode: string): unknown => unwrap(at(modes, mode), 'number', 'value');
  const speed = (mode: string): number | null => units && feet(given(mode), units);

  const [walk, flight] = [speed('walk'), given('fly')];
  const hover =
    [at(record, 'hover'), at(record, 'canHover')].some(flag) ||
    [flight, at(modes, 'fly', 'condition')].some(hovers);
  if (flight === true || SAME_AS_WALK.test(lower(flight))) return { walk, fly: walk, hover };
  if (isRecord(at(modes, 'fly')) || lower(flight)) return { walk, fly: speed('fly'), hover };
  return { walk, fly: noFlight(MODES.filter((mode) => speed(mode) !== null)), hover };
}

export const speeds = (value: unknown): Speeds =>
  isRecord(value) ? fromRecord(value) : fromPhrases(value);
