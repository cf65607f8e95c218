/** @import { Page } from '@playwright/test' */
/** @import { Action, Scenario } from '../scenario.js' */

/**
 * @param {Page} page
 * @param {string | RegExp} name
 */
export const button = (page, name) => page.getByRole('button', { name }).first();

// A Justicar has HP enough in each of these that every hit changes the number.
const PARTS = [/^Hull,/, /^Lift,/, /^Weapons,/, /^Crew,/];

/** @type {Action[]} */
const ACTIONS = [
  {
    name: 'open the keypad',
    like: 'tap',
    async run({ page, random, time }) {
      await time(() => button(page, random.pick(PARTS)).tap(), page.locator('body'));
      await page.keyboard.press('Escape');
    },
  },
  {
    name: 'damage',
    like: 'save',
    async run({ page, random, time }) {
      const part = button(page, random.pick(PARTS));
      await part.tap();
      for (const digit of `${random.between(10, 19)}`)
        await button(page, RegExp(`^${digit}$`)).tap();
      await time(() => button(page, /^Damage/).tap(), part);
    },
  },
  {
    name: 'undo',
    like: 'save',
    run: ({ page, time }) => time(() => button(page, /^Undo/).tap(), button(page, /^Vessel,/)),
  },
];

/** @type {Action[]} */
const ORDERS = [
  {
    name: 'a digit',
    like: 'tap',
    async run({ page, random, time }) {
      await button(page, random.pick(PARTS)).tap();
      const digit = button(page, RegExp(`^${random.between(1, 9)}$`));
      await time(() => digit.tap(), page.getByRole('dialog'));
      await page.keyboard.press('Escape');
    },
  },
  {
    name: 'odds of 72d12',
    like: 'tap',
    async run({ page, time }) {
      await button(page, 'Broadside').tap();
      await time(() => page.getByText('Odds and range').tap(), page.getByRole('dialog'));
      await page.keyboard.press('Escape');
    },
  },
  {
    name: 'next round',
    like: 'save',
    run: ({ page, time }) => time(() => button(page, 'Next round').tap(), page.getByRole('status')),
  },
];

/**
 * @param {number} ships
 * @returns {Scenario}
 */
export const board = (ships) => ({
  name: `${ships}-ships`,
  like: 'counter',
  path: 'ships/',
  usable: ['button:enabled', /Add ship/],
  async setUp({ page }) {
    for (let added = 0; added < ships; added++) {
      await button(page, 'Add ship').tap();
      await page
        .getByRole('dialog')
        .getByRole('button', { name: /^Justicar/ })
        .tap();
      await page
        .getByRole('button', { name: /^Vessel,/ })
        .nth(added)
        .waitFor();
    }
  },
  restored: ['button:enabled', /^Vessel,/],
  actions: ACTIONS,
});

export default [6, 60].map((ships) => ({ ...board(ships), actions: [...ACTIONS, ...ORDERS] }));
