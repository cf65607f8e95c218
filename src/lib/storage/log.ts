import * as v from 'valibot';
import { BATCH } from '$lib/format/progress';
import { Entry } from '$lib/format/stored';
import { db } from './database';

const STAND_IN: Omit<Entry, 'battle' | 'seq' | 'round'> = {
  kind: 'do',
  at: 0,
  text: 'This entry cannot be read. It is kept as it is.',
  rolls: [],
  changes: [],
  under: null,
};

/** An entry that cannot be read keeps its place, in the round of the one before it. */
function legible(stored: Entry[]): Entry[] {
  let round = stored.find((entry) => v.is(Entry, entry))?.round ?? 1;
  return stored.map((entry) => {
    const { battle, seq } = entry;
    if (!v.is(Entry, entry)) return { ...STAND_IN, battle, seq, round };
    round = entry.round;
    return entry;
  });
}

/** The entries numbered `from` to `to`, by an index range, however long the log is. */
export const storedEntries = (battle: string, from = 0, to = Infinity): Promise<Entry[]> =>
  db.log.where('[battle+seq]').between([battle, from], [battle, to], true, true).toArray();

export const entries = async (battle: string, from?: number, to?: number): Promise<Entry[]> =>
  legible(await storedEntries(battle, from, to));

/** A whole log, a batch at a time, so that the page stays alive and memory stays flat. */
export async function eachStoredBatch(
  battle: string,
  use: (batch: Entry[]) => unknown,
): Promise<void> {
  for (let after = 0; ;) {
    const batch = await db.log
      .where('[battle+seq]')
      .between([battle, after], [battle, Infinity], false)
      .limit(BATCH)
      .toArray();
    if (batch.length === 0) return;
    await use(batch);
    after = batch.at(-1)!.seq;
  }
}

export const eachBatch = (battle: string, use: (batch: Entry[]) => unknown): Promise<void> =>
  eachStoredBatch(battle, (batch) => use(legible(batch)));
