import { AxeBuilder } from '@axe-core/playwright';
import { expect, type Page } from '@playwright/test';

const TAGS = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
const COLOUR_RULES = ['color-contrast', 'link-in-text-block'];

async function expectNoViolations(axe: AxeBuilder) {
  // The app has no frames, so axe need not open a second tab to gather them.
  const { violations } = await axe.setLegacyMode().analyze();
  const found = violations.flatMap(({ id, nodes }) =>
    nodes.map(({ html, failureSummary }) => `${id}: ${html}\n${failureSummary}`),
  );
  expect.soft(found).toEqual([]);
}

/** Fails on any axe violation in the page as it stands, naming the rule and the element. */
export const expectAccessible = (page: Page) =>
  expectNoViolations(new AxeBuilder({ page }).withTags(TAGS));

/** Only the rules that a change of theme can break. */
export const expectLegible = (page: Page) =>
  expectNoViolations(new AxeBuilder({ page }).withRules(COLOUR_RULES));
