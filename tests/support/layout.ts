import { expect, type Page } from '@playwright/test';

/** Runs in the page, and looks at the open sheet if there is one. */
function misfits(): string[] {
  const root = document.querySelector('dialog[open]') ?? document.body;
  const name = (element: Element) => element.ariaLabel ?? element.textContent.trim().slice(0, 40);
  const overflows = (element: Element) => element.scrollWidth > element.clientWidth + 1;
  const shown = [...root.querySelectorAll('*')].filter((element) =>
    element.checkVisibility({ visibilityProperty: true }),
  );
  // A row that is off the screen has no layout until it is first measured.
  for (const element of shown) element.getBoundingClientRect();

  const boxes = shown.filter((element) => /auto|scroll/.test(getComputedStyle(element).overflowX));
  const controls = shown.filter(
    // A link inside a sentence is as large as its words.
    (element) =>
      element.matches('a, button, input, select, textarea, summary') &&
      getComputedStyle(element).display !== 'inline',
  );
  const small = controls.filter((element) => {
    const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
    return Math.min(width, height) < 43.5;
  });
  const cut = controls.filter((element) => element.matches('button, a') && overflows(element));

  const range = new Range();
  const broken = shown
    .flatMap((element) => [...element.childNodes].filter((node) => node instanceof Text))
    .flatMap((text) =>
      // Only a word that stands alone: an address has to break somewhere.
      [...text.data.matchAll(/(?<!\S)[\p{L}’]+(?=[.,:]?(\s|$))/gu)].filter(({ index, 0: word }) => {
        range.setStart(text, index);
        range.setEnd(text, index + word.length);
        return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
      }),
    );

  return [
    ...[document.documentElement, root, ...boxes]
      .filter(overflows)
      .map((element) => `scrolls sideways: ${name(element)}`),
    ...small.map((element) => `too small: ${name(element)}`),
    ...cut.map((element) => `cut off: ${name(element)}`),
    ...broken.map(([word]) => `broken in two: ${word}`),
  ];
}

/** Fails on a sideways scroll, a target under 44 px, and a word that is cut off or broken. */
export async function expectFitsAndReachable(page: Page, where?: string) {
  expect.soft(await page.evaluate(misfits), where).toEqual([]);
}

/** Scales the text, as a browser's setting does. */
export const sizeText = (page: Page, size: string) =>
  page.evaluate((size) => (document.documentElement.style.fontSize = size), size);
