/** Where the focus was before the first of a run of sheets, one of which may lead to the next. */
let opener: Element | null = null;

/** Gives a function that puts the focus back where it is now, unless another sheet has it by then. */
export function keepFocus(): () => void {
  if (document.activeElement !== document.body) opener = document.activeElement;
  // Focusing restyles the page at once. Left for the next frame, it does not hold up a save.
  return () =>
    requestAnimationFrame(() => {
      if (document.activeElement !== document.body) return;
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
      opener = null;
    });
}
