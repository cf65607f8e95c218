/** How a creature in the library changes by the user's hand. */
import { dequal } from 'dequal/lite';
import { blankText, SECTIONS, type BlockText } from '$lib/creatures/block-text';
import type { LibraryCreature, Remark } from '$lib/creatures/library-creature';
import type { Stats } from '$lib/creatures/stats';
import type { Incoming } from './kind';

/** With no `text` the creature keeps its own, and with a blank one it has none. */
type Typed = Pick<LibraryCreature, 'name' | 'party' | 'stats' | 'text'>;

/** Immunities are the same in any order. */
const tidied = (stats: Stats): Stats => ({ ...stats, immunities: stats.immunities.toSorted() });
export const sameStats = (a: Stats, b: Stats): boolean => dequal(tidied(a), tidied(b));
export const numbersOf = (stats: Stats): string => JSON.stringify(tidied(stats));

export const sameText = (a = blankText(), b = blankText()): boolean => dequal(a, b);

/** The creature as a file last gave it, if one did. */
export function originalOf(creature: Incoming<LibraryCreature>): LibraryCreature['original'] {
  const { original, source, name, stats, text } = creature;
  return original ?? (source ? { name, stats, ...(text && { text }) } : undefined);
}

/** A remark is about a stat as it was `before`, and lapses once that stat has changed. */
export function remarksStillTrue(remarks: Remark[] = [], before: Stats, stats: Stats): Remark[] {
  const [was, now] = [tidied(before), tidied(stats)];
  return remarks.filter(({ stat }) => !stat || dequal(was[stat], now[stat]));
}

/** One about a feature lapses in the same way. */
function stillTrueOfText(remarks: Remark[], before?: BlockText, after?: BlockText): Remark[] {
  const wordsByName = (text = blankText()): Map<string, string> =>
    new Map(SECTIONS.flatMap((section) => text[section]).map(({ name, text }) => [name, text]));
  const [was, now] = [wordsByName(before), wordsByName(after)];
  return remarks.filter(({ feature }) => !feature || was.get(feature) === now.get(feature));
}

const withRemarks = (creature: LibraryCreature, remarks: Remark[]): LibraryCreature =>
  remarks.length > 0 ? { ...creature, remarks } : creature;

/** A creature that the user changes becomes their own, and remembers what its file gave. */
export function editCreature(was: LibraryCreature, edit: Typed): LibraryCreature {
  const [{ remarks, ...rest }, { text = was.text, ...typed }] = [was, edit];
  const ofStats = remarksStillTrue(remarks, was.stats, typed.stats);
  const stillTrue = stillTrueOfText(ofStats, was.text, text);
  if (typed.name === was.name && sameStats(typed.stats, was.stats) && sameText(text, was.text)) {
    return withRemarks({ ...rest, party: typed.party }, stillTrue);
  }
  const original = originalOf(was);
  const optional = { ...(!sameText(text) && { text }), ...(original && { original }) };
  return withRemarks({ id: was.id, source: null, ...typed, ...optional }, stillTrue);
}

/** What can be deleted by the thousand: all that is as a file gave it, and not in the party. */
export function untouchedBySource(
  creatures: readonly LibraryCreature[],
): [string, LibraryCreature[]][] {
  const bySource = new Map<string, LibraryCreature[]>();
  for (const creature of creatures) {
    const { source, party } = creature;
    if (!source || party) continue;
    if (!bySource.has(source)) bySource.set(source, []);
    bySource.get(source)!.push(creature);
  }
  return [...bySource];
}
