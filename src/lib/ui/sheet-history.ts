/** Keeps one history entry while any sheet is open, so that Back closes it and not the page. */
import { goto, pushState } from '$app/navigation';
import { page } from '$app/state';

const open = new Set<() => void>();
/** Going back takes a moment, and a sheet may open meanwhile. */
let returning = false;
let destination: string | null = null;

function reconcile(): void {
  if (returning) return;
  if (open.size > 0 && !page.state.sheet) {
    pushState('', { sheet: true });
  } else if (open.size === 0 && page.state.sheet) {
    returning = true;
    history.back();
  } else if (destination) {
    void goto(destination);
    destination = null;
  }
}

function onPopState(): void {
  if (!returning) for (const close of open) close();
  returning = false;
  setTimeout(reconcile);
}

export function closeOnBack(close: () => void): () => void {
  addEventListener('popstate', onPopState);
  open.add(close);
  queueMicrotask(reconcile);
  return () => {
    open.delete(close);
    queueMicrotask(reconcile);
  };
}

/** Goes to another page once the sheet's entry is gone, so that Back returns to the page beneath. */
export function leaveSheetFor(address: string): void {
  destination = address;
  for (const close of open) close();
}
