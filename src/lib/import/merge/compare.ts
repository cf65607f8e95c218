/** Sorts a file's creatures or vessels into the new, those that are here, and those that differ. */
import type { Incoming, Item, ItemKind } from './kind';
import { marker, nameKey } from './marks';
import { Matcher } from './matcher';

/** One of mine that the file has another version of, and what each choice would store. */
export interface Difference<T> {
  mine: T;
  updated: T;
  copy: T;
}

export interface Comparison<T> {
  added: T[];
  /** Those of mine that had no stat block, each with the file's. */
  filled: T[];
  /** How many were here already. */
  same: number;
  /** Those of them that go by another name here. */
  renamed: { mine: string; theirs: string }[];
  differences: Difference<T>[];
}

/** `idFor` gives the id that is wanted if it is free, and otherwise a new one. */
export function compare<T extends Item>(
  kind: ItemKind<T>,
  library: readonly T[],
  incoming: readonly Incoming<T>[],
  idFor: (wanted?: string) => string,
): Comparison<T> {
  const filled = kind.fillIn?.(library, incoming) ?? [];
  const filledById = new Map(filled.map((item) => [item.id, item]));
  const matcher = new Matcher(
    kind,
    library.map((item) => filledById.get(item.id) ?? item),
  );
  const mark = marker([...library, ...incoming].map(({ name }) => name));
  const result: Comparison<T> = { added: [], filled, same: 0, renamed: [], differences: [] };
  for (const theirs of incoming) matcher.pair(matcher.withId(theirs) ?? matcher.equalTo(theirs));

  function skip(theirs: Incoming<T>, { id, name }: T): undefined {
    if (!filledById.delete(id)) result.same++;
    if (nameKey(name) !== nameKey(theirs.name)) {
      result.renamed.push({ mine: name, theirs: theirs.name });
    }
  }

  /** Gives the item as it is added, if it is new. */
  function sort(theirs: Incoming<T>): T | undefined {
    const [withId, equal] = [matcher.withId(theirs), matcher.equalTo(theirs)];
    const mine = withId ?? equal ?? matcher.namesake(theirs);
    if (!mine) {
      const added = { ...theirs, id: idFor(theirs.id) } as T;
      result.added.push(added);
      return added;
    }
    matcher.pair(mine);
    const updated = kind.update(mine, theirs);
    if (updated === mine) return skip(theirs, mine);
    // A version that was kept beside mine on an earlier day is not asked about again.
    if (equal && equal !== withId) return skip(theirs, equal);
    const copy = { ...theirs, id: idFor(), name: mark(theirs.name) } as T;
    result.differences.push({ mine, updated, copy: kind.beside?.(copy) ?? copy });
    if (!theirs.id) matcher.noteSeen(theirs);
  }

  // Two of one name in a backup are different items, so neither is compared with the other.
  const restored = incoming.filter(({ id }) => id).flatMap((theirs) => sort(theirs) ?? []);
  for (const added of restored) matcher.add(added);
  for (const theirs of incoming.filter(({ id }) => !id)) {
    const added = sort(theirs);
    if (added) matcher.add(added);
  }
  const rank = ({ mine }: Difference<T>): number => (kind.isPrecious?.(mine) ? 0 : 1);
  result.differences.sort((a, b) => rank(a) - rank(b));
  return result;
}
