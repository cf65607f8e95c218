/** Where two stat blocks differ, in a few short lines. */
import {
  blankText,
  LINES,
  SECTIONS,
  type BlockText,
  type Feature,
  type Line,
  type Section,
} from '$lib/creatures/block-text';
import { ABILITIES } from '$lib/rules/abilities';
import { byName, NUMBERS, sameFeature } from '$lib/import/merge/text';
import { capital, plural, signed } from '$lib/core/words';
import type { ChangedField } from './changed-fields';

const LABELS: Record<Line | Section | (typeof NUMBERS)[number], string> = {
  type: 'Type',
  armor: 'Armor',
  hitDice: 'Hit dice',
  speeds: 'Other speeds',
  skills: 'Skills',
  vulnerabilities: 'Vulnerabilities',
  resistances: 'Resistances',
  damageImmunities: 'Damage immunities',
  senses: 'Senses',
  languages: 'Languages',
  initiative: 'Initiative',
  challenge: 'Challenge',
  legendaryUses: 'Legendary actions a round',
  traits: 'Traits',
  actions: 'Actions',
  bonusActions: 'Bonus actions',
  reactions: 'Reactions',
  legendaryActions: 'Legendary actions',
  lairActions: 'Lair actions',
};

const WORDS_AROUND = 2;
const MOST_WORDS = 16;

/** The words from the first that differs to the last, with a few on each side. */
function excerpts(before: string, after: string): Omit<ChangedField, 'label'> {
  const [was = [], now = []] = [before, after].map((words) => words.split(/\s+/));
  const shortest = Math.min(was.length, now.length);
  let [start, end] = [0, 0];
  while (start < shortest && was[start] === now[start]) start++;
  while (start + end < shortest && was.at(-1 - end) === now.at(-1 - end)) end++;

  function excerpt(words: string[]): string {
    const from = Math.max(0, start - WORDS_AROUND);
    const to = Math.min(words.length - end + WORDS_AROUND, from + MOST_WORDS);
    const shown = `${from > 0 ? '…' : ''}${words.slice(from, to).join(' ')}`;
    return `${shown}${to < words.length ? '…' : ''}` || 'Blank';
  }
  return { before: excerpt(was), after: excerpt(now) };
}

/** One line for the features that go and come, and one for each that is reworded. */
function changedFeatures(label: string, before: Feature[], after: Feature[]): ChangedField[] {
  const [was, now] = [byName(before), byName(after)];
  const only = (these: typeof was, those: typeof was): string =>
    [...these].flatMap(([key, { name }]) => (those.has(key) ? [] : name)).join(', ');
  const [gone, come] = [only(was, now), only(now, was)];
  const reworded = [...now].flatMap(([key, feature]) => {
    const old = was.get(key);
    if (!old || sameFeature(old, feature)) return [];
    const part = old.text === feature.text ? 'name' : 'text';
    return { label: old.name, ...excerpts(old[part], feature[part]) };
  });
  if (!gone && !come) return reworded;
  const names = gone && come ? [gone, come] : gone ? [gone, 'Taken out'] : ['New', come];
  return [{ label, before: names[0]!, after: names[1]! }, ...reworded];
}

const savesOf = ({ saves }: BlockText): string =>
  ABILITIES.flatMap((ability) =>
    saves[ability] === undefined ? [] : `${capital(ability)} ${signed(saves[ability])}`,
  ).join(', ');

export function changedText(before?: BlockText, after = blankText()): ChangedField[] {
  const count = SECTIONS.flatMap((section) => after[section]).length;
  if (!before && count > 0) {
    const features = plural(count, 'trait or action', 'traits and actions');
    return [{ label: 'Stat block', before: 'None', after: features }];
  }
  const was = before ?? blankText();
  const lines = [
    ...[...LINES, ...NUMBERS].map((key) => [
      LABELS[key],
      `${was[key] ?? ''}`,
      `${after[key] ?? ''}`,
    ]),
    ['Saves', savesOf(was), savesOf(after)],
  ];
  return [
    ...lines
      .filter(([, old, now]) => old !== now)
      .map(([label = '', old = '', now = '']) => ({ label, ...excerpts(old, now) })),
    ...SECTIONS.flatMap((key) => changedFeatures(LABELS[key], was[key], after[key])),
  ];
}
