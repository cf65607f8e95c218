/** Speeds, which tools write as a record of modes or as a stat block's phrases. */
import { SPELLINGS } from '$lib/core/numbers';
import type { Units } from '$lib/core/units';
import { assumed, missing, says, type MaybeRemarked } from './remarked';
import { at, flag, isRecord, items, lower, number, text, unwrap, withoutAside } from './values';

type Speed = MaybeRemarked<number | null>;
export interface Speeds {
  walk: Speed;
  fly: Speed;
  hover: boolean;
}

const MODES = ['walk', 'fly', 'climb', 'swim', 'burrow'] as const;
const MODE = `\\b(?:${MODES.join('|')})`;

export const WALK_KEYS = ['walk', 'walking', 'walk_speed', 'walking_speed'];
export const FLY_KEYS = ['fly', 'flying', 'flight', 'fly_speed', 'flying_speed'];

/** Phrases end at punctuation that is not inside a number, and before a mode with its own number. */
const PHRASE_END = new RegExp(`[;\\n]|,(?!\\d)|(?<!\\d),|(?=${MODE}[a-z :]{0,16}\\d)`);
const DISTANCE =
  /(?<![\d.,])-?\d[\d.,]{0,12}(?: ?(?:ft|feet|m(?:et(?:er|re)s?|iles?|i|ph)?|km)\b)?/;
const SAME_AS_WALK = /^@attributes\.movement\.(speeds\.)?walk$|equal to (its|your) (walk|speed)/;
/** Words by which flight is had only at times: "in raven form", "(air only)", "with a broom". */
const AT_TIMES = /\b(only|form|while|when|if|with|during|requires?)\b/;

const hovers = (words: unknown): boolean => /(?<!(not|n't|n’t|no) )\bhover/.test(lower(words));

function feet(value: unknown, units: Units | null): Speed {
  if (!units) return missing('its unit is neither feet nor metres');
  return number(value, { measure: 'length' }, units) ?? missing(says(text(value)));
}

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

  const written = says(items(value).map(text).join(', '));
  const speed = (phrase: string): Speed =>
    number(DISTANCE.exec(phrase)?.[0], { measure: 'length' }) ?? missing(written);
  const walk = byMode.has('walk') ? speed(byMode.get('walk')!) : null;
  const [flight, hover] = [byMode.get('fly'), hovers(line)];
  if (flight) {
    const fly = SAME_AS_WALK.test(flight) ? walk : speed(flight);
    return { walk, fly: AT_TIMES.test(flight) ? assumed(fly, written) : fly, hover };
  }
  // Flight may be in an aside, or in words that we do not know.
  const unclear = byMode.has('unknown') || /\bfl(y|i)/.test(line) || (line && byMode.size === 0);
  return { walk, fly: unclear ? missing(written) : noFlight([...byMode]), hover };
}

/** Gives `null` for a unit that is not one of length on a battle map, such as miles. */
export function unitsNamed(unit: unknown): Units | null {
  if (SPELLINGS.m.test(lower(unit))) return 'metric';
  return !lower(unit) || SPELLINGS.ft.test(lower(unit)) ? 'imperial' : null;
}

/** 5etools keeps apart the speeds of other forms, and those that are one of a choice. */
function occasional(record: unknown, mode: string): unknown {
  const choice = at(record, 'choose');
  const choices = items(at(choice, 'from')).map(lower);
  const condition = `${choices.join(' or ')} ${text(at(choice, 'note'))}`;
  const chosen = choices.includes(mode) ? { number: at(choice, 'amount'), condition } : undefined;
  return items(at(record, 'alternate', mode))[0] ?? chosen;
}

const amount = (speed: unknown): unknown => unwrap(speed, 'number', 'value');
const isGiven = (speed: unknown): boolean =>
  isRecord(speed) || Boolean(lower(speed)) || speed === true;

function fromRecord(record: unknown): Speeds {
  const modes = at(record, 'speeds') ?? record;
  const units = unitsNamed(unwrap(record, 'units', 'unit'));
  const walking = unwrap(modes, ...WALK_KEYS) ?? occasional(record, 'walk');
  const walk = isGiven(walking) ? feet(amount(walking), units) : null;

  const usual = unwrap(modes, ...FLY_KEYS);
  const other = isGiven(usual) && usual !== 0 ? undefined : occasional(record, 'fly');
  const flight = other ?? usual;
  const words = isRecord(flight) ? text(at(flight, 'condition')) : text(flight);
  const hover = [at(record, 'hover'), at(record, 'canHover')].some(flag) || hovers(words);

  if (!isGiven(flight)) {
    const note = text(unwrap(record, 'note', 'notes'));
    const others = MODES.filter((mode) => isGiven(at(modes, mode) ?? occasional(record, mode)));
    const grounded = noFlight(walk === null ? others : [walk]);
    return { walk, fly: /\bfl(y|i)/i.test(note) ? missing(says(note)) : grounded, hover };
  }
  const asWalk = amount(flight) === true || SAME_AS_WALK.test(lower(flight));
  const fly = asWalk ? walk : feet(amount(flight) ?? words, units);
  if (!other && !AT_TIMES.test(lower(words))) return { walk, fly, hover };
  return {
    walk,
    fly: assumed(fly, isRecord(flight) && words ? says(words) : 'it flies only at times'),
    hover,
  };
}

export const speeds = (value: unknown): Speeds =>
  isRecord(value) ? fromRecord(value) : fromPhrases(value);

const OTHER_MODES = ['burrow', 'climb', 'swim'];

/** The speeds besides walking and flying, as a line: "burrow 30 ft., swim 40 ft.". */
export function otherSpeeds(value: unknown): string {
  if (!isRecord(value)) {
    const phrases = items(value).map(lower).join(';').split(PHRASE_END);
    return OTHER_MODES.flatMap(
      (mode) => phrases.find((phrase) => phrase.trim().startsWith(mode))?.trim() ?? [],
    ).join(', ');
  }
  const units = unitsNamed(unwrap(value, 'units', 'unit'));
  return OTHER_MODES.flatMap((mode) => {
    const speed = at(value, mode) ?? occasional(value, mode);
    const given = amount(speed) === true ? amount(at(value, 'walk')) : amount(speed);
    const length = units && number(given, { measure: 'length' }, units);
    if (length === 0 || !text(given)) return [];
    const words = length === null ? text(given) : `${length} ft.`;
    return `${mode} ${words} ${text(at(speed, 'condition'))}`.trim();
  }).join(', ');
}
