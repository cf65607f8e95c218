/** Writing a backup and opening a file, each from start to finish. Neither rejects. */
import type { Progress } from '$lib/format/progress';
import { readFile, type Contents } from '$lib/format/read-file';
import { backupFiles, type Written } from '$lib/storage/backup';
import { explain } from '$lib/storage/failures';
import { restore, type Restored } from '$lib/storage/restore';
import { noteBackup } from '$lib/storage/safety';
import { download } from '$lib/ui/download';

export interface Opened extends Pick<Contents, 'settings' | 'skipped'> {
  name: string;
  restored: Restored;
  /** How many of the file's records are only carried in it. */
  aside: number;
}

export type Outcome =
  | { kind: 'written'; written: Written }
  | { kind: 'opened'; opened: Opened }
  | { kind: 'failed'; text: string };

export async function backUp(progress: Progress): Promise<Outcome> {
  try {
    const written = await backupFiles(progress);
    written.files.forEach(download);
    // A full device cannot note the time, and is the one that most needs its backup.
    await noteBackup(written.mark).catch(() => {});
    return { kind: 'written', written };
  } catch (error) {
    return { kind: 'failed', text: `Not backed up. ${explain(error)}` };
  }
}

export async function open(file: Blob, name: string, progress: Progress): Promise<Outcome> {
  const failed = (why: string): Outcome => ({
    kind: 'failed',
    text: `Nothing was added from ${name}. ${why}`,
  });
  try {
    const contents = await readFile(file, progress);
    if (!contents.ok) return failed(contents.problem);
    const restored = await restore(contents.value, progress);
    if (!restored.ok) return failed(restored.problem);
    const { settings, skipped, aside } = contents.value;
    const opened = { name, restored: restored.value, settings, skipped, aside: aside.length };
    return { kind: 'opened', opened };
  } catch (error) {
    return failed(explain(error));
  }
}
