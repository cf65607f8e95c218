/** The steps of a `_mod` that change one list, such as a monster's actions. */
import { dequal } from 'dequal/lite';
import { LIMITS } from '$lib/core/limits';
import { attempt, unknown } from '../foundry/formula';
import { at, isRecord, items, lower, number, text } from '../values';
import { words } from './entries';
import { reworded } from './variables';

const LONGEST_PATTERN = 300;
const MOST_CHOICES = 8;

/** A file's own pattern is run only if it is too simple to take long. */
function pattern(source: unknown, flags: string): RegExp {
  const given = typeof source === 'string' ? source : '';
  const bare = given.replace(/\\.|\[[^[\]]*\]|(?<=\()\?/g, 'x');
  const count = (marks: RegExp): number => bare.match(marks)?.length ?? 0;
  const simple = count(/\)[*+{]/g) === 0 && count(/[*+{]/g) <= 1 && count(/[?(]/g) <= MOST_CHOICES;
  if (!given || given.length > LONGEST_PATTERN || !simple) unknown('');
  try {
    return new RegExp(given, flags);
  } catch {
    return unknown('');
  }
}

const TAG = /(\{@(?:[^{}]|\{[^{}]*\})*\})/;

/** The words in a tag are left alone, so that a renamed mage still casts mage armor. */
function replacer(step: unknown): (words: string) => string {
  const search = pattern(at(step, 'replace'), `g${text(at(step, 'flags'))}`);
  const given = at(step, 'with');
  const by = typeof given === 'string' && !/\$[`']/.test(given) ? given : unknown('');
  return (words) => {
    const growth = (words.match(search)?.length ?? 0) * by.length;
    if (growth > 0 && words.length + growth > LIMITS.blockText) unknown('');
    const parts = at(step, 'tagInsensitive') ? [words] : words.split(TAG);
    return parts.map((part, place) => (place % 2 ? part : part.replace(search, by))).join('');
  };
}

function replaceIn(old: unknown[], step: unknown, keys: unknown[]): unknown[] {
  const change = replacer(step);
  return old.map((entry) => {
    if (!isRecord(entry)) return keys.includes(null) ? reworded(entry, change) : entry;
    const changed = keys.map(text).filter((key) => Object.hasOwn(entry, key));
    return {
      ...entry,
      ...Object.fromEntries(changed.map((key) => [key, reworded(entry[key], change)])),
    };
  });
}

/** As it is shown, so that a library's "Breath (Recharge 5–6)" is found by its tagged name. */
const shownName = (entry: unknown): string =>
  lower(words(at(entry, 'name') ?? entry)).replace(/[–—]/g, '-');

function placeOf(old: unknown[], wanted: unknown): number {
  if (!isRecord(wanted)) return old.findIndex((entry) => shownName(entry) === shownName(wanted));
  if (!at(wanted, 'regex')) return number(at(wanted, 'index')) ?? -1;
  const search = pattern(at(wanted, 'regex'), text(at(wanted, 'flags')));
  return old.findIndex((entry) => search.test(text(at(entry, 'name') ?? entry)));
}

function raised(old: unknown[], tag: string, step: unknown): unknown[] {
  const by = number(at(step, 'scalar')) ?? unknown('');
  const tags = new RegExp(`\\{@${tag} ([-+]?\\d+)(?:\\|[^{}]*)?\\}`, 'g');
  const raise = (_: string, value: string): string => `{@${tag} ${Number(value) + by}}`;
  return items(reworded(old, (words) => words.replace(tags, raise)));
}

const PROSE = [null, 'entries', 'headerEntries', 'footerEntries'];

function changed(old: unknown[], mode: string, step: unknown): unknown[] {
  const given = items(at(step, 'items'));
  switch (mode) {
    case 'appendarr':
      return [...old, ...given];
    case 'prependarr':
      return [...given, ...old];
    case 'appendifnotexistsarr':
      return [...old, ...given.filter((one) => !old.some((entry) => dequal(entry, one)))];
    case 'insertarr': {
      const place = number(at(step, 'index')) ?? -1;
      return place < 0
        ? [...old, ...given]
        : [...old.slice(0, place), ...given, ...old.slice(place)];
    }
    case 'replacearr':
    case 'replaceorappendarr': {
      const place = placeOf(old, at(step, 'replace'));
      if (place >= 0) return [...old.slice(0, place), ...given, ...old.slice(place + 1)];
      return mode === 'replacearr' ? unknown('') : [...old, ...given];
    }
    case 'removearr': {
      const names = new Set(items(at(step, 'names') ?? given).map(shownName));
      const kept = old.filter((entry) => !names.has(shownName(entry)));
      return old.length - kept.length < names.size && !at(step, 'force') ? unknown('') : kept;
    }
    case 'renamearr':
      return items(at(step, 'renames')).reduce((all: unknown[], rename) => {
        const place = placeOf(all, at(rename, 'rename'));
        return place < 0
          ? unknown('')
          : all.with(place, { ...(all[place] as object), name: at(rename, 'with') });
      }, old);
    case 'replacetxt':
      return replaceIn(old, step, items(at(step, 'props') ?? PROSE));
    case 'replacename':
      return replaceIn(old, step, ['name']);
    case 'scalaraddhit':
      return raised(old, 'hit', step);
    case 'scalaradddc':
      return raised(old, 'dc', step);
    default:
      return unknown('');
  }
}

/** Gives `null` for a step that is not known here, or that does not find what it is to change. */
export const changeList = (old: unknown, mode: string, step: unknown): unknown[] | null =>
  attempt(
    () => changed(items(old), mode, step),
    () => null,
  );
