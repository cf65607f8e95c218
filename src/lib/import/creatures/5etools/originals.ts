/** The library, as a place to find the original of a copy whose file was opened earlier. */
import type { LibraryCreature, Remark } from '$lib/creatures/library-creature';
import type { Block } from '../block';
import { quote, Remarked } from '../remarked';
import { asFields } from './as-fields';
import { cited, identity } from './names';
import type { Fields } from './text';

/** A monster as far as it has been read: its stats, and the fields that its text will come from. */
export interface Monster {
  block: Block;
  fields: Fields;
}

/** The SRD 5.1 has the numbers of the 2014 Monster Manual, and not those of later books. */
const bookOf = ({ source, book }: LibraryCreature): string | undefined =>
  source === 'SRD 2014' ? 'MM' : book;

/** A doubt about one of the original's stats holds for the copy too, until the copy replaces it. */
function blockOf({ name, stats, remarks = [] }: LibraryCreature): Block {
  const { height, weight, gear, ...block } = stats;
  const doubts = remarks.flatMap(({ stat, kind }) =>
    stat && stat in block
      ? [[stat, new Remarked(stats[stat], kind, `so it is in the original, ${quote(name)}`)]]
      : [],
  );
  return { ...block, ...(Object.fromEntries(doubts) as object) };
}

function monsterOf(original: LibraryCreature, copy: unknown, remarks: Remark[]): Monster {
  const text = `Its stat block has only what it changes: ${cited(copy)} has none in your library. Open both files together.`;
  const bare: Remark[] = original.text ? [] : [{ kind: 'missing', stat: null, text }];
  return {
    block: { ...blockOf(original), remarks: [...remarks, ...bare] },
    fields: asFields(original),
  };
}

export function originalFinder(
  library: readonly LibraryCreature[],
): (copy: unknown) => Monster | undefined {
  const known = new Map<string, LibraryCreature>();
  for (const creature of library.filter(({ party }) => !party)) {
    const key = identity({ name: creature.name, source: bookOf(creature) });
    // One that is as its file gave it comes before one that has been edited.
    if (!known.get(key)?.source) known.set(key, creature);
  }

  return (copy) => {
    const exact = known.get(identity(copy));
    if (exact?.source) return monsterOf(exact, copy, []);
    const namesake = exact ?? known.get(identity({ ...(copy as object), source: '' }));
    if (!namesake) return undefined;
    const text = `Its numbers are assumed: it copies ${cited(copy)}, for which the one in your library stands in.`;
    const remark: Remark = { kind: 'assumed', stat: null, text };
    return monsterOf(namesake, copy, [remark]);
  };
}
