/** A creature that was saved without a stat block takes that of a file with the same numbers. */
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { numbersOf, originalOf } from './edit';
import type { Incoming } from './kind';
import { nameKey, unmarked } from './marks';

type Theirs = Incoming<LibraryCreature>;

const keyOf = ({ name, stats }: Pick<Theirs, 'name' | 'stats'>): string =>
  `${nameKey(unmarked(name))}\n${numbersOf(stats)}`;

function filled(mine: LibraryCreature, theirs: Theirs): LibraryCreature {
  const { original: _, ...rest } = mine;
  const source = mine.source && theirs.source;
  const original = source ? undefined : (originalOf(theirs) ?? originalOf(mine));
  const said = new Set(mine.remarks?.map(({ text }) => text));
  const ofText = (theirs.remarks ?? []).filter(({ stat, text }) => !stat && !said.has(text));
  const remarks = [...(mine.remarks ?? []), ...ofText];
  return {
    ...rest,
    source,
    text: theirs.text,
    ...(original && { original }),
    ...(remarks.length > 0 && { remarks }),
  };
}

/** Gives those that are filled in. One whose block the user has taken out stays without it. */
export function fillIn(
  library: readonly LibraryCreature[],
  incoming: readonly Theirs[],
): LibraryCreature[] {
  const bare = library.filter(({ text, original }) => !text && !original?.text);
  if (bare.length === 0) return [];
  const ids = new Set(library.map(({ id }) => id));
  // What a backup has under one of the library's ids is that creature, and no namesake of it.
  const address = (theirs: Theirs): string =>
    `${theirs.id && ids.has(theirs.id) ? theirs.id : ''}\n${keyOf(theirs)}`;
  const whole = new Map(
    incoming
      .filter(({ text }) => text)
      .reverse()
      .map((theirs) => [address(theirs), theirs]),
  );
  return bare.flatMap((mine) => {
    const keys = [mine, mine.original ?? mine].map(keyOf);
    const theirs = [mine.id, '']
      .flatMap((id) => keys.map((key) => whole.get(`${id}\n${key}`)))
      .find(Boolean);
    return theirs ? filled(mine, theirs) : [];
  });
}
