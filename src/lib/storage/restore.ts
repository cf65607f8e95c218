/**
 * Adding what a file holds, in one transaction. Nothing is written over: what is here already is
 * skipped, and anything else comes in beside it, under a new id if its own is taken.
 */
import type { Table } from 'dexie';
import * as v from 'valibot';
import { Refusal } from '$lib/battle/fight';
import { Creature } from '$lib/creatures/creature';
import { SRD_FLYERS } from '$lib/creatures/srd';
import { batches, type Progress } from '$lib/format/progress';
import type { Contents } from '$lib/format/read-file';
import { OwnVessel } from '$lib/format/stored';
import { fail, ok, type Result } from '$lib/rules/result';
import { db } from './database';
import { newId } from './ids';
import { changeLibrary } from './library';
import { addBattles, addShips, type Arrived } from './restore-battles';
import { write } from './write';

export interface Tally<T = unknown> {
  added: T[];
  /** How many were here already. */
  same: number;
}

export interface Restored {
  battles: Tally<Arrived>;
  ships: Tally<string>;
  creatures: Tally<Creature>;
  vessels: Tally<OwnVessel>;
}

/** A checked value has its fields in the schema's order, so equal ones give equal text. */
const likeness = (item: object): string => JSON.stringify({ ...item, id: undefined });

async function addToShelf<T extends { id: string }>(
  table: Table<T, string>,
  schema: v.GenericSchema<T>,
  incoming: readonly (Omit<T, 'id'> & { id?: string })[],
  progress: Progress,
): Promise<Tally<T>> {
  if (incoming.length === 0) return { added: [], same: 0 };
  const rows = await table.toArray();
  // The library is listed together with the SRD's flyers.
  const taken = new Set([...rows, ...SRD_FLYERS].map(({ id }) => id));
  const here = new Set(
    rows
      .map((row) => v.safeParse(schema, row))
      .flatMap((r) => (r.success ? likeness(r.output) : [])),
  );
  const added = incoming.flatMap(({ id, ...item }) => {
    const like = likeness(item);
    if (here.has(like)) return [];
    // Twins in a backup were two on the phone that wrote it. In another tool's list they are one.
    if (!id) here.add(like);
    return { id: id && !taken.has(id) ? id : newId(), ...item } as T;
  });
  if (added.length > 0) {
    await changeLibrary(async () => {
      for (const [batch, share] of batches(added)) {
        progress(`Adding ${table.name}`, share);
        await table.bulkAdd(batch);
      }
    });
  }
  return { added, same: incoming.length - added.length };
}

/** Rejects if storage fails, and is refused if the current battle cannot take the file's ships. */
export async function restore(contents: Contents, progress: Progress): Promise<Result<Restored>> {
  try {
    return await write(async () =>
      ok({
        battles: await addBattles(contents.battles, contents.current, progress),
        ships: await addShips(contents.ships),
        creatures: await addToShelf(db.creatures, Creature, contents.creatures, progress),
        vessels: await addToShelf(db.vessels, OwnVessel, contents.vessels, progress),
      }),
    );
  } catch (error) {
    if (error instanceof Refusal) return fail(error.message);
    throw error;
  }
}
