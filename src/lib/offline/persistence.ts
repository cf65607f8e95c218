import { offline } from './status.svelte';

/** Asks the browser not to clear our storage when space runs low. It may say no. */
export async function askToPersist(): Promise<void> {
  // Plain HTTP and WebKitGTK have no storage manager.
  offline.persistent = (await navigator.storage?.persist()) ?? false;
}
