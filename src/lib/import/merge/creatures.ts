/** How a creature in the library changes by a newer file. */
import * as v from 'valibot';
import { blankText, BlockText } from '$lib/creatures/block-text';
import type { LibraryCreature, Remark } from '$lib/creatures/library-creature';
import { ABILITIES } from '$lib/rules/abilities';
import { blankStats, type Stats } from '$lib/creatures/stats';
import { LIMITS } from '$lib/core/limits';
import { formatNumber } from '$lib/core/words';
import { editCreature, numbersOf, originalOf, sameStats, sameText } from './edit';
import { fillIn } from './fill-in';
import type { Incoming, ItemKind } from './kind';
import { mergeText } from './text';

type Theirs = Incoming<LibraryCreature>;

const TOO_LONG: Remark = {
  kind: 'unread',
  stat: null,
  text: `The file’s stat block is left out: with your changes it has over ${formatNumber(LIMITS.blockText)} characters.`,
};

/** The file's numbers, but for what the user has added where the file says nothing. */
function mergeStats(mine: LibraryCreature, { stats: theirs, remarks = [] }: Theirs): Stats {
  const given = originalOf(mine)?.stats ?? blankStats();
  const sizeAssumed = remarks.some(({ kind, stat }) => kind === 'assumed' && stat === 'size');

  function merge<T extends object>(ours: T, before: T, after: T, keys: readonly (keyof T)[]): T {
    const silent = (key: keyof T): boolean =>
      after[key] === null || after[key] === false || (key === 'size' && sizeAssumed);
    const added = keys.filter((key) => silent(key) && ours[key] !== before[key]);
    return { ...after, ...Object.fromEntries(added.map((key) => [key, ours[key]])) };
  }

  const added = mine.stats.immunities.filter((one) => !given.immunities.includes(one));
  return {
    ...merge(mine.stats, given, theirs, Object.keys(theirs) as (keyof Stats)[]),
    abilities: merge(mine.stats.abilities, given.abilities, theirs.abilities, ABILITIES),
    immunities: [...new Set([...theirs.immunities, ...added])],
  };
}

/** A file that has only numbers says nothing of the stat block, so the last one given stands. */
function withLastText(theirs: Theirs, given: BlockText | undefined): Theirs {
  if (theirs.text || !given) return theirs;
  const original = theirs.original && { ...theirs.original, text: given };
  return { ...theirs, text: given, ...(original && { original }) };
}

function update(mine: LibraryCreature, file: Theirs): LibraryCreature {
  const given = originalOf(mine)?.text;
  const [theirs, isBackup] = [withLastText(file, given), file.id !== undefined];
  const merged = file.text && mergeText({ mine: mine.text, given, theirs: file.text }, isBackup);
  // The name and the place in the party are the user's doing, which only their own backup records.
  const typed = {
    name: isBackup ? theirs.name : mine.name,
    party: mine.party || (isBackup && theirs.party),
    stats: mergeStats(mine, theirs),
    text: merged ?? mine.text ?? blankText(),
  };
  // Two texts that each fit may be too long together, and then it is the user's that stays.
  const tooLong = !v.is(BlockText, typed.text);
  if (tooLong) typed.text = mine.text ?? blankText();
  const same = typed.name === mine.name && typed.party === mine.party && !tooLong;
  if (same && sameStats(typed.stats, mine.stats) && sameText(typed.text, mine.text)) return mine;
  const remarks = [...(theirs.remarks ?? []), ...(tooLong ? [TOO_LONG] : [])];
  return editCreature({ ...theirs, id: mine.id, remarks }, typed);
}

export const CREATURES: ItemKind<LibraryCreature> = {
  numbers: ({ stats }) => numbersOf(stats),
  words: ({ text }) => (text ? JSON.stringify(text) : ''),
  fileName: ({ original }) => original?.name,
  fillIn,
  update,
  isPrecious: ({ party, source }) => party || !source,
  beside: (theirs) => ({ ...theirs, party: false }),
};
