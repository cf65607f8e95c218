import { readFileSync } from 'node:fs';
import { expect, type Page } from '@playwright/test';
import type { RunOnly } from 'axe-core';

declare const axe: typeof import('axe-core');

const SOURCE = readFileSync(new URL(import.meta.resolve('axe-core/axe.min.js')), 'utf8');
const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

/** Runs in the page. */
async function violations(runOnly: RunOnly) {
  const { violations } = await axe.run({ runOnly, resultTypes: ['violations'] });
  return violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
}

async function expectNoViolations(page: Page, runOnly: RunOnly) {
  // Loading axe takes as long as running it, so a page keeps it.
  if (!(await page.evaluate(() => 'axe' in window))) await page.evaluate(SOURCE);
  expect.soft(await page.evaluate(violations, runOnly)).toEqual([]);
}

/** Fails on any axe violation in the page as it stands, naming the rule and the element. */
export const expectAccessible = (page: Page) =>
  expectNoViolations(page, { type: 'tag', values: TAGS });

/** The second theme gets only the rules that a change of colours can break. */
export async function expectAccessibleInBothThemes(page: Page) {
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  await page.emulateMedia({ colorScheme: 'light' });
  await expectNoViolations(page, { type: 'rule', values: COLOUR_RULES });
}
