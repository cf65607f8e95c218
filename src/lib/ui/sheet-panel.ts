/** A browser gives a dialog that is not modal no Escape key, and lets the focus go behind it. */
import { leaveSheetFor } from './sheet-history';

function overlap(one: Element, other: Element): boolean {
  const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
  return a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;
}

/** Opens a dialog beside a page that stays live, until the function that it gives is called. */
export function showAsPanel(panel: HTMLDialogElement, close: () => void): () => void {
  const isOutside = (element: Element): boolean => !panel.contains(element);

  function onKeyDown({ key }: KeyboardEvent): void {
    if (key === 'Escape') close();
  }

  /** It gives way to a control that Tab has reached, which it would otherwise hide. */
  function onKeyUp({ key, target }: KeyboardEvent): void {
    const reached = target as Element;
    if (key !== 'Tab' || reached === document.body) return;
    if (isOutside(reached) && overlap(reached, panel)) close();
  }

  function onClick(event: MouseEvent): void {
    const link = (event.target as Element).closest('a');
    if (!link || !isOutside(link)) return;
    event.preventDefault();
    leaveSheetFor(link.href);
  }

  panel.show();
  const listening = new AbortController();
  const options = { signal: listening.signal, capture: true };
  addEventListener('keydown', onKeyDown, options);
  addEventListener('keyup', onKeyUp, options);
  addEventListener('click', onClick, options);
  return () => listening.abort();
}
