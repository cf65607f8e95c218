/** What came of opening a file, in sentences. */
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { formatNumber, list, plural } from '$lib/core/words';
import { differences } from '$lib/rules/settings';
import { DEFAULT_SETTINGS, SETTINGS, type Settings } from '$lib/format/settings';
import type { Tally } from '$lib/storage/tally';
import type { Restored } from '$lib/storage/restore';
import type { Opened } from './outcomes';

const NOUNS = { battles: 'battle', ships: 'ship', creatures: 'creature', vessels: 'vessel' };
const MOST_NAMED = 3;

function counted(restored: Restored, count: (tally: Tally) => number): string {
  const counts = Object.entries(NOUNS).map(
    ([kind, noun]) => [count(restored[kind as keyof typeof NOUNS]), noun] as const,
  );
  return list(counts.filter(([n]) => n > 0).map(([n, noun]) => plural(n, noun)));
}

function someOf(names: string[]): string {
  const more = names.length - MOST_NAMED;
  return list([...names.slice(0, MOST_NAMED), ...(more > 0 ? [`${formatNumber(more)} more`] : [])]);
}

function describeRenamed({ creatures, vessels }: Restored): string {
  const all = [...creatures.renamed, ...vessels.renamed];
  const names = someOf(all.map(({ mine, theirs }) => `${theirs} as ${mine}`));
  return names && `Here under another name: ${names}.`;
}

function describeFilled({ creatures: { filled } }: Restored): string {
  const names = someOf(filled.map(({ name }) => name));
  return names && `Filled in the stat block${filled.length > 1 ? 's' : ''} of ${names}.`;
}

export function summarise({ restored, name, settings }: Opened): string[] {
  const added = counted(restored, (tally) => tally.added.length);
  const same = counted(restored, (tally) => tally.same);
  const differing = restored.creatures.differences.length + restored.vessels.differences.length;
  const filled = describeFilled(restored);
  const taken = restored.tookSettings && settings && describeSettings(settings, DEFAULT_SETTINGS);
  return [
    added
      ? `Added ${added} from ${name}.`
      : differing || filled
        ? `Opened ${name}.`
        : `Nothing new in ${name}.`,
    filled,
    differing > 0 &&
      `Choose below for ${plural(differing, 'that differs', 'that differ')} from yours.`,
    same && `Already here, and skipped: ${same}.`,
    describeRenamed(restored),
    taken && `Its settings are in use: ${taken}.`,
    ...restored.ships.added.map((ship) => `${ship} has joined the current battle.`),
  ].filter((sentence): sentence is string => Boolean(sentence));
}

/** A line for each creature whose file left something in doubt. */
export const describeRemarks = (added: readonly LibraryCreature[]): string[] =>
  added.flatMap(({ name, remarks = [] }) =>
    remarks.length > 0 ? `${name}: ${remarks.map(({ text }) => text).join(' ')}` : [],
  );

/** The ways in which a file's settings differ from the table's; empty if they agree. */
export const describeSettings = (theirs: Settings, ours: Settings): string =>
  list(differences(SETTINGS, theirs, ours, ours.units));
