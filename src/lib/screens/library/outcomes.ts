/** Writing a backup and opening a file, each from start to finish. Neither rejects. */
import type { LibraryCreature } from '$lib/creatures/library-creature';
import { SRD_CREATURES } from '$lib/creatures/srd';
import { withText } from '$lib/creatures/with-text';
import type { Progress } from '$lib/format/progress';
import { readFiles, type Contents } from '$lib/import/read-file';
import type { OwnVessel } from '$lib/format/stored';
import { plural } from '$lib/core/words';
import { showSettings } from '$lib/app/settings.svelte';
import { backupFiles, type Written } from '$lib/storage/backup';
import { explain } from '$lib/storage/failures';
import { ownCreatures } from '$lib/storage/library';
import { restore, type Restored } from '$lib/storage/restore';
import { noteBackup } from '$lib/storage/safety';
import { saveFiles } from '$lib/ui/save-files';
import { Choices, CREATURE_CHOICES, VESSEL_CHOICES } from './choices.svelte';

export interface Opened extends Pick<Contents, 'settings' | 'skipped'> {
  name: string;
  restored: Restored;
  /** How many of the file's records this release cannot read, and leaves in the file. */
  aside: number;
  creatureChoices: Choices<LibraryCreature>;
  vesselChoices: Choices<OwnVessel>;
}

export type TransferOutcome =
  | { kind: 'written'; written: Written }
  | { kind: 'cancelled' }
  | { kind: 'opened'; opened: Opened }
  | { kind: 'failed'; text: string };

export async function backUp(progress: Progress): Promise<TransferOutcome> {
  try {
    const written = await backupFiles(progress);
    progress('Saving');
    if ((await saveFiles(written.files)) === 'cancelled') return { kind: 'cancelled' };
    // On a full device the backup's time cannot be stored, and that must not fail the backup.
    await noteBackup(written.mark).catch(() => {});
    return { kind: 'written', written };
  } catch (error) {
    return { kind: 'failed', text: `Not backed up. ${explain(error)}` };
  }
}

export async function open(files: File[], progress: Progress): Promise<TransferOutcome> {
  const name = files.length > 1 ? plural(files.length, 'file') : files[0]!.name;
  const failed = (why: string): TransferOutcome => ({
    kind: 'failed',
    text: `Nothing was added from ${name}. ${why}`,
  });
  try {
    // A backup must open even if the SRD's text cannot be loaded. A copy that lacks it says so.
    const srd = await Promise.all(SRD_CREATURES.map(withText)).catch(() => SRD_CREATURES);
    const library = [...(await ownCreatures()).items, ...srd];
    const contents = await readFiles(files, progress, library);
    if (!contents.ok) return failed(contents.problem);
    const restored = await restore(contents.value, progress);
    if (!restored.ok) return failed(restored.problem);
    const { settings, skipped, aside } = contents.value;
    const { creatures, vessels, tookSettings } = restored.value;
    if (settings && tookSettings) showSettings(settings);
    const opened = {
      name,
      restored: restored.value,
      settings,
      skipped,
      aside: aside.length,
      creatureChoices: new Choices(CREATURE_CHOICES, creatures.differences),
      vesselChoices: new Choices(VESSEL_CHOICES, vessels.differences),
    };
    return { kind: 'opened', opened };
  } catch (error) {
    return failed(explain(error));
  }
}
