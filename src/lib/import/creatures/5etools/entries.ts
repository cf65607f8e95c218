/** 5etools' entries, which are words or nested lists, items and tables, as lines of plain text. */
import type { Feature } from '$lib/creatures/block-text';
import { entriesOf, joined } from '../text/lines';
import { at, isRecord, items, lower, number, text, unwrap } from '../values';
import { withoutTags } from './tags';

export const DEEPEST = 12;

export const words = (value: unknown): string => withoutTags(text(value)).trim();

/** A table's cell may be a die's faces in place of words. */
function cell(value: unknown, depth: number): string {
  const roll = at(value, 'roll');
  if (!roll) return lines(value, depth).join(' ');
  return text(at(roll, 'exact')) || joined([at(roll, 'min'), at(roll, 'max')], '–');
}

function table(entry: unknown, depth: number): string[] {
  const rows = [at(entry, 'colLabels'), ...items(at(entry, 'rows'))];
  const cells = (row: unknown): string[] => items(unwrap(row, 'row')).map((x) => cell(x, depth));
  return [words(at(entry, 'caption')), ...rows.map((row) => joined(cells(row), ' | '))];
}

const contents = (entry: unknown): unknown => unwrap(entry, 'entries', 'entry', 'items');

/** A named entry runs its name into its first line: "Fire Breath. The dragon exhales". */
export function lines(entry: unknown, depth = 0): string[] {
  if (depth > DEEPEST) return [];
  if (Array.isArray(entry)) return entry.flatMap((inner) => lines(inner, depth + 1));
  if (!isRecord(entry)) return [words(entry)].filter(Boolean);
  const kind = lower(at(entry, 'type'));
  if (kind === 'table') return table(entry, depth + 1).filter(Boolean);

  const inner = lines(contents(entry), depth + 1);
  if (kind.startsWith('inline')) return [inner.join(' ')];
  const name = words(unwrap(entry, 'name', 'text'));
  if (!name) return inner;
  const [first = '', ...rest] = inner;
  return [joined([/[.:!?]$/.test(name) || !first ? name : `${name}.`, first], ' '), ...rest];
}

export const feature = (entry: unknown): Feature => ({
  name: words(at(entry, 'name')),
  text: lines(contents(entry)).join('\n'),
});

/** A lair's actions are a list, mostly without names, after a paragraph on when they are taken. */
export function lairFeatures(entries: unknown): Feature[] {
  let count = 0;
  return items(entries).flatMap((entry, place) => {
    if (!isRecord(entry)) return { name: place === 0 ? 'Lair Actions' : '', text: words(entry) };
    if (lower(at(entry, 'type')) !== 'list') return feature(entry);
    return items(at(entry, 'items')).map((item) => {
      const { name, text } = feature(item);
      return { name: name || `Lair Action ${++count}`, text };
    });
  });
}

/** Each is a record of lists by their number of uses, in which "2e" is twice each. */
export const USES = {
  rest: '/rest',
  restLong: '/long rest',
  daily: '/day',
  weekly: '/week',
  monthly: '/month',
  yearly: '/year',
  charges: ' charges',
  legendary: ' legendary actions',
};
export const UNLIMITED = { constant: 'Constant', will: 'At will', ritual: 'Rituals' };

const ordinal = (level: unknown): string =>
  `${text(level)}${['', 'st', 'nd', 'rd'][number(level) ?? 0] || 'th'}`;

function levelLabel(level: string, group: unknown): string {
  if (level === '0') return 'Cantrips (at will)';
  const [slots, least] = [number(at(group, 'slots')), text(at(group, 'lower'))];
  const levels = least && least !== level ? `${ordinal(least)}–${ordinal(level)}` : ordinal(level);
  return `${levels} level${slots ? ` (${slots} slot${slots === 1 ? '' : 's'})` : ''}`;
}

export function spellcastingFeature(casting: unknown): Feature {
  const hidden = items(at(casting, 'hidden')).map(text);
  const shown = (key: string): unknown => (hidden.includes(key) ? undefined : at(casting, key));
  const lists: (readonly [label: string, spells: unknown])[] = [
    ...Object.entries(UNLIMITED).map(([key, label]) => [label, shown(key)] as const),
    ...Object.entries(USES).flatMap(([key, per]) =>
      entriesOf(shown(key))
        .sort(([a], [b]) => parseInt(b) - parseInt(a))
        .map(
          ([n, spells]) => [`${parseInt(n)}${per}${/e$/.test(n) ? ' each' : ''}`, spells] as const,
        ),
    ),
    ...entriesOf(shown('recharge')).map(
      ([n, spells]) => [words(`{@recharge ${n}|m}`), spells] as const,
    ),
    ...entriesOf(shown('spells')).map(
      ([level, group]) => [levelLabel(level, group), at(group, 'spells')] as const,
    ),
  ];
  const listed = lists.flatMap(([label, spells]) => {
    const visible = items(spells).filter((spell) => !at(spell, 'hidden'));
    const names = joined(visible.map((spell) => words(unwrap(spell, 'entry'))));
    return names ? `${label}: ${names}` : [];
  });
  const all = [lines(at(casting, 'headerEntries')), listed, lines(at(casting, 'footerEntries'))];
  return { name: words(at(casting, 'name')) || 'Spellcasting', text: all.flat().join('\n') };
}
