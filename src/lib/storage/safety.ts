/** Whether there is work that no backup holds. It goes by counts, as phones' clocks disagree. */
import { db, getMeta, putMeta, type BackupMark } from './database';
import { write } from './write';

export interface Safety {
  /** The time of the last backup. */
  backedUp: number | null;
  /** Whether anything has been played, edited or added since. */
  behind: boolean;
}

export const markNow = async (): Promise<BackupMark> => ({
  at: Date.now(),
  revision: (await getMeta('shelved'))?.revision ?? 0,
  seqs: Object.fromEntries((await db.battles.toArray()).map(({ id, seq }) => [id, seq])),
});

export const noteBackup = (mark: BackupMark): Promise<unknown> =>
  write(() => putMeta('backedUp', mark));

export async function backupSafety(): Promise<Safety> {
  const [then, now] = [await getMeta('backedUp'), await markNow()];
  const played = Object.entries(now.seqs).some(([id, seq]) => seq > (then?.seqs[id] ?? 0));
  return { backedUp: then?.at ?? null, behind: played || now.revision > (then?.revision ?? 0) };
}
