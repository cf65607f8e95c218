import type { Progress } from '$lib/format/progress';
import { holdReload } from '$lib/offline/reload';
import { Late } from '$lib/ui/late.svelte';
import type { TransferOutcome } from './outcomes';

export const outcomes = new Late(() => import('./outcomes'));

/** A file on its way out or in: how far it has got, and then what came of it. */
class Transfer {
  progress = $state.raw<{ doing: string; share?: number } | null>(null);
  outcome = $state.raw<TransferOutcome | null>(null);

  backUp(): Promise<void> {
    return this.#run(({ backUp }) => backUp(this.#report));
  }

  open(files: File[]): Promise<void> {
    return this.#run(({ open }) => open(files, this.#report));
  }

  #report: Progress = (doing, share) => void (this.progress = { doing, share });

  async #run(
    work: (loaded: typeof import('./outcomes')) => Promise<TransferOutcome>,
  ): Promise<void> {
    if (this.progress) return;
    this.outcome = null;
    this.#report('Starting');
    this.outcome = await holdReload(
      outcomes.load().then((loaded) => (loaded ? work(loaded) : null)),
    );
    this.progress = null;
  }
}

/** It outlives the library's page, so that the user can leave during a long transfer and come back. */
export const transfer = new Transfer();
