/** A file's creatures and vessels: adding the new ones, and storing a choice about the rest. */
import type { Table } from 'dexie';
import * as v from 'valibot';
import { LibraryCreature } from '$lib/creatures/library-creature';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { batches, type Progress } from '$lib/format/progress';
import { OwnVessel } from '$lib/format/stored';
import { planMoves, type Move, type Plan } from '$lib/import/merge/choices';
import { compare, type Comparison } from '$lib/import/merge/compare';
import { CREATURES } from '$lib/import/merge/creatures';
import type { Incoming, Item, ItemKind } from '$lib/import/merge/kind';
import { VESSELS } from '$lib/import/merge/vessels';
import { db } from './database';
import { newId } from './ids';
import { changeLibrary } from './library';
import { write } from './write';

export interface StoredShelf<T extends Item> {
  table: Table<T, string>;
  schema: v.GenericSchema<T>;
  kind: ItemKind<T>;
}

export const CREATURE_SHELF = { table: db.creatures, schema: LibraryCreature, kind: CREATURES };
export const VESSEL_SHELF = { table: db.vessels, schema: OwnVessel, kind: VESSELS };

/** A checked row has only the schema's fields, in the schema's order, as a file's items have. */
function readable<T>(schema: v.GenericSchema<T>, rows: unknown[]): T[] {
  return rows.map((row) => v.safeParse(schema, row)).flatMap((r) => (r.success ? [r.output] : []));
}

export async function addToShelf<T extends Item>(
  { table, schema, kind }: StoredShelf<T>,
  incoming: readonly Incoming<T>[],
  progress: Progress,
): Promise<Comparison<T>> {
  const rows = incoming.length > 0 ? await table.toArray() : [];
  // The library is listed together with the SRD's creatures.
  const taken = new Set([...rows, ...SRD_CREATURES].map(({ id }) => id));
  const idFor = (wanted?: string): string => (wanted && !taken.has(wanted) ? wanted : newId());
  const comparison = compare(kind, readable(schema, rows), incoming, idFor);
  if (comparison.added.length + comparison.filled.length > 0) {
    await changeLibrary(async () => {
      for (const [batch, share] of batches(comparison.added)) {
        progress(`Adding ${table.name}`, share);
        await table.bulkAdd(batch);
      }
      for (const [batch, share] of batches(comparison.filled)) {
        progress('Filling in stat blocks', share);
        await table.bulkPut(batch);
      }
    });
  }
  return comparison;
}

export const makeMoves = <T extends Item>(
  { table, schema }: StoredShelf<T>,
  moves: readonly Move<T>[],
): Promise<Plan<T>> =>
  write(async () => {
    const ids = moves.flatMap(({ difference: { mine, copy } }) => [mine.id, copy.id]);
    const rows = readable(schema, await table.bulkGet(ids));
    const plan = planMoves(moves, new Map(rows.map((row) => [row.id, row])));
    const writes = [...plan.writes];
    if (writes.length > 0) {
      await changeLibrary(async () => {
        await table.bulkPut(writes.flatMap(([, row]) => (row ? [v.parse(schema, row)] : [])));
        await table.bulkDelete(writes.flatMap(([id, row]) => (row ? [] : [id])));
      });
    }
    return plan;
  });
