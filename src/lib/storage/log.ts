import type { Entry } from '$lib/format/stored';
import { db } from './database';

/** The entries numbered `from` to `to`, by an index range, however long the log is. */
export const entries = (battle: string, from = 0, to = Infinity): Promise<Entry[]> =>
  db.log.where('[battle+seq]').between([battle, from], [battle, to], true, true).toArray();

const BATCH = 1000;

/** A whole log, a batch at a time, so that the page stays alive and memory stays flat. */
export async function eachBatch(battle: string, use: (batch: Entry[]) => unknown): Promise<void> {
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
