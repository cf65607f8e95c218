const pending = new Set<Promise<unknown>>();

/** Keeps an update from reloading the page until `work` has settled. Gives `work` back. */
export function holdReload<T>(work: Promise<T>): Promise<T> {
  const release = () => pending.delete(work);
  pending.add(work);
  work.then(release, release);
  return work;
}

export const sheetIsOpen = (): boolean => document.querySelector('dialog[open]') !== null;

/** Settles once no save is pending, counting those that start meanwhile. */
export async function savesSettled(): Promise<void> {
  while (pending.size > 0) await Promise.allSettled(pending);
}
