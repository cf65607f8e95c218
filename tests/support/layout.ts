import { expect, type Page } from '@playwright/test';

/** Fails on a sideways scroll, on text cut off inside a control, and on any target under 44 px. */
export async function expectFitsAndReachable(page: Page) {
  const found = await page.evaluate(() => {
    const root = document.querySelector('dialog[open]') ?? document.body;
    const name = (element: Element) =>
      element.ariaLabel ?? element.textContent?.trim().slice(0, 40);
    const overflows = (element: Element) => element.scrollWidth > element.clientWidth + 1;
    const sideways = [document.documentElement, ...root.querySelectorAll(':scope > div')].filter(
      overflows,
    );
    const controls = [...root.querySelectorAll('a, button, input, textarea, summary')].filter(
      // A link inside a sentence is as large as its words.
      (element) =>
        element.checkVisibility({ visibilityProperty: true }) &&
        getComputedStyle(element).display !== 'inline',
    );
    // A row that is off the screen has no layout until it is first measured.
    for (const element of controls) element.getBoundingClientRect();
    const small = controls.filter((element) => {
      const { width, height } = (element.closest('label') ?? element).getBoundingClientRect();
      return Math.min(width, height) < 43.5;
    });
    const cut = controls.filter((element) => element.matches('button, a') && overflows(element));
    return [
      ...sideways.map((element) => `scrolls sideways: ${element.tagName}`),
      ...small.map((element) => `too small: ${name(element)}`),
      ...cut.map((element) => `cut off: ${name(element)}`),
    ];
  });
  expect.soft(found).toEqual([]);
}

/** Doubles the text size on every page, as a browser's setting does. */
export const doubleText = (page: Page) =>
  page.addInitScript(() =>
    addEventListener('DOMContentLoaded', () => (document.documentElement.style.fontSize = '200%')),
  );
