import { SvelteMap } from 'svelte/reactivity';
import type { LibraryCreature } from '$lib/creatures/library-creature';
import type { OwnVessel } from '$lib/format/stored';
import type { Choice } from '$lib/import/merge/choices';
import type { Difference } from '$lib/import/merge/compare';
import { remarksStillTrue } from '$lib/import/merge/edit';
import type { Item } from '$lib/import/merge/kind';
import type { Units } from '$lib/core/units';
import {
  CREATURE_SHELF,
  makeMoves,
  VESSEL_SHELF,
  type StoredShelf,
} from '$lib/storage/restore-library';
import { changedFields, type ChangedField } from './changed-fields';
import { changedText } from './changed-text';
import { CREATURE_PARAMS, creatureFields } from '$lib/ui/fields/stats-form';
import { OWN_VESSEL_PARAMS } from '$lib/ui/fields/vessel-form';
import { refreshPicked } from '$lib/app/edit-library';

/** How the differences of one kind of item, creatures or vessels, are shown and saved. */
interface ShelfChoices<T extends Item> {
  noun: string;
  shelf: StoredShelf<T>;
  changes(difference: Difference<T>, units: Units): ChangedField[];
  /** What the file did not give plainly, of the values that would change. */
  remarks?(difference: Difference<T>): string[];
  onsaved?(writes: Map<string, T | undefined>): void;
}

export const CREATURE_CHOICES: ShelfChoices<LibraryCreature> = {
  noun: 'creature',
  shelf: CREATURE_SHELF,
  changes: ({ mine, updated }, units) => [
    ...changedFields(CREATURE_PARAMS, creatureFields(mine), creatureFields(updated), units),
    ...changedText(mine.text, updated.text),
  ],
  remarks({ mine, updated: { remarks = [], stats } }) {
    const unchanged = remarksStillTrue(remarks, mine.stats, stats);
    const known = (mine.remarks ?? []).map(({ text }) => text);
    return remarks
      .filter((remark) =>
        remark.stat ? !unchanged.includes(remark) : !known.includes(remark.text),
      )
      .map(({ text }) => text);
  },
  onsaved: refreshPicked,
};

export const VESSEL_CHOICES: ShelfChoices<OwnVessel> = {
  noun: 'vessel',
  shelf: VESSEL_SHELF,
  changes: ({ mine, updated }, units) => changedFields(OWN_VESSEL_PARAMS, mine, updated, units),
};

/** The user's choices about a file's differences. Each is saved at once, and another takes it back. */
export class Choices<T extends Item> {
  readonly made = new SvelteMap<Difference<T>, Choice>();
  /** Those that the last tap left alone, because they have changed since the file was opened. */
  stale = $state.raw<Difference<T>[]>([]);

  constructor(
    readonly about: ShelfChoices<T>,
    readonly differences: Difference<T>[],
  ) {}

  async choose(to: Choice, differences: Difference<T>[]): Promise<void> {
    const from = (difference: Difference<T>): Choice => this.made.get(difference) ?? 'keep';
    const moves = differences.map((difference) => ({ difference, from: from(difference), to }));
    const { writes, stale } = await makeMoves(this.about.shelf, moves);
    for (const difference of differences) if (!stale.has(difference)) this.made.set(difference, to);
    this.stale = [...stale];
    this.about.onsaved?.(writes);
  }
}
