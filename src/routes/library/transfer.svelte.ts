import { readFile, type Contents } from '$lib/format/read-file';
import { holdReload } from '$lib/offline/reload';
import { backupFiles, type Written } from '$lib/storage/backup';
import { explain } from '$lib/storage/failures';
import { restore, type Restored } from '$lib/storage/restore';
import { noteBackup } from '$lib/storage/safety';
import { download } from '$lib/ui/download';

export interface Opened extends Pick<Contents, 'settings' | 'skipped'> {
  restored: Restored;
  /** How many of the file's records are only carried in it. */
  aside: number;
}

type Outcome =
  | { kind: 'written'; written: Written }
  | { kind: 'opened'; name: string; opened: Opened }
  | { kind: 'failed'; text: string };

/** A file on its way out or in: how far it has got, and then what came of it. */
class Transfer {
  progress = $state.raw<{ doing: string; share?: number } | null>(null);
  outcome = $state.raw<Outcome | null>(null);

  backUp(): Promise<void> {
    return this.#run('Not backed up.', async () => {
      const written = await backupFiles(this.#report);
      written.files.forEach(download);
      // A full device cannot note the time, and is the one that most needs its backup.
      await noteBackup(written.mark).catch(() => {});
      return { kind: 'written', written };
    });
  }

  open(file: Blob, name: string): Promise<void> {
    const upshot = `Nothing was added from ${name}.`;
    return this.#run(upshot, async () => {
      const contents = await readFile(file, this.#report);
      if (!contents.ok) return { kind: 'failed', text: `${upshot} ${contents.problem}` };
      const restored = await restore(contents.value, this.#report);
      if (!restored.ok) return { kind: 'failed', text: `${upshot} ${restored.problem}` };
      const { settings, skipped, aside } = contents.value;
      const opened = { restored: restored.value, settings, skipped, aside: aside.length };
      return { kind: 'opened', name, opened };
    });
  }

  #report = (doing: string, share?: number): void => void (this.progress = { doing, share });

  async #run(upshot: string, work: () => Promise<Outcome>): Promise<void> {
    if (this.progress) return;
    this.outcome = null;
    this.#report('Starting');
    try {
      this.outcome = await holdReload(work());
    } catch (error) {
      this.outcome = { kind: 'failed', text: `${upshot} ${explain(error)}` };
    }
    this.progress = null;
  }
}

/** One for the tab, so that long work can be left for another page and found again. */
export const transfer = new Transfer();
