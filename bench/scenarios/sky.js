/** @import { Action, Scenario, Tools } from '../scenario.js' */
import { button } from './board.js';

const KINDS = ['Griffon', 'Harpy', 'Wyvern', 'Giant Eagle', 'Young Red Dragon'];
const ROWS = [...KINDS, ...KINDS, ...KINDS, ...KINDS];

/** @param {Tools['page']} page */
export const status = (page) => page.locator('[data-seq]').getByRole('status');

/** @param {Tools['page']} page */
export async function undo(page) {
  await button(page, /^Undo/).tap();
  await status(page).getByText('Undone').waitFor();
}

/**
 * @param {string} name
 * @param {(page: Tools['page']) => import('@playwright/test').Locator} opener
 * @returns {Action}
 */
export const opening = (name, opener) => ({
  name: `open ${name}`,
  like: 'tap',
  async run({ page, time }) {
    await time(() => opener(page).tap(), page.locator('body'));
    await page.keyboard.press('Escape');
  },
});

/** @type {Action[]} */
const ACTIONS = [
  opening('the keypad', (page) => button(page, /^HP/)),
  opening('conditions', (page) => button(page, 'Conditions')),
  opening('a card', (page) => page.getByRole('region').getByRole('button').first()),
  {
    name: 'next turn',
    like: 'save',
    run: ({ page, time }) => time(() => button(page, 'Next turn').tap(), status(page)),
  },
  {
    name: 'climb',
    like: 'save',
    async run({ page, random, time }) {
      await button(page, /^Altitude/).tap();
      await time(() => button(page, random.pick([/^\+10/, /^\+50/])).tap(), status(page));
    },
  },
  {
    name: 'condition',
    like: 'save',
    async run({ page, random, time }) {
      await button(page, 'Conditions').tap();
      await time(
        () => button(page, random.pick([/^Paralyzed/, /^Poisoned/, /^Prone/])).tap(),
        status(page),
      );
    },
  },
  {
    name: 'hit points',
    like: 'save',
    async run({ page, random, time }) {
      await button(page, /^HP/).tap();
      await button(page, RegExp(`^${random.between(1, 2)}$`)).tap();
      await time(() => button(page, /^Damage/).tap(), button(page, /^HP/));
    },
  },
  {
    name: 'change an initiative',
    like: 'save',
    async run({ page, random, time }) {
      await button(page, 'Battle menu').tap();
      const sheet = page.getByRole('dialog');
      await sheet.getByRole('button', { name: 'Initiative' }).tap();
      await sheet
        .getByRole('textbox')
        .last()
        .fill(`${random.between(1, 20)}`);
      await time(() => button(page, /^Save/).tap(), status(page));
      await undo(page);
    },
  },
  {
    name: 'search for a creature',
    like: 'keystroke',
    async run({ page, random, time }) {
      const name = random.pick(KINDS);
      await button(page, 'Add flyer').tap();
      await button(page, /^Adult/).waitFor();
      await time(() => page.keyboard.press(name.charAt(0)), page.getByRole('dialog'));
      await button(page, 'Close').tap();
    },
  },
];

/** @type {Action[]} */
const FALLING_ACTIONS = [
  {
    name: 'next round',
    like: 'save',
    async run({ page, time }) {
      await button(page, 'Battle menu').tap();
      const next = page.getByRole('dialog').getByRole('button', { name: 'Next round' });
      await time(() => next.tap(), button(page, /^Altitude/));
    },
  },
  {
    name: 'feather fall',
    like: 'save',
    async run({ page, time }) {
      await button(page, 'Falling:').tap();
      await time(() => button(page, /^Feather fall/).tap(), status(page));
      await undo(page);
    },
  },
];

/**
 * @param {Tools['page']} page
 * @param {{ kind: string, count: number, altitude: number }} crowd
 */
export async function addCrowd(page, { kind, count, altitude }) {
  await button(page, 'Add flyer').tap();
  await page.getByText('How many, and where').tap();
  await page.getByLabel('How many').fill(`${count}`);
  await page.getByLabel('At altitude').fill(`${altitude}`);
  await page.getByLabel('Creature').fill(kind);
  await page
    .getByRole('dialog')
    .getByRole('button', { name: RegExp(`^${kind}`) })
    .first()
    .tap();
  await status(page).getByText(kind).waitFor();
}

/**
 * Twenty rows of five kinds of creature, each at its own height. Past twenty, a row is a crowd.
 * @param {Tools} tools
 * @param {number} combatants
 */
export async function addFlyers({ page, random }, combatants) {
  const count = combatants / ROWS.length;
  for (const kind of ROWS) {
    await addCrowd(page, { kind, count, altitude: 10 * random.between(3, 300) });
  }
  await button(page, 'Next turn').tap();
  await status(page).getByText('’s turn').waitFor();
}

/**
 * @param {number} combatants
 * @param {number} actionGoal
 * @returns {Scenario}
 */
const sky = (combatants, actionGoal) => ({
  name: `${combatants}-flyers`,
  like: 'counter',
  path: 'sky/',
  usable: ['button:enabled', /Add flyer/],
  goals: { load: 1.3, action: actionGoal },
  setUp: (tools) => addFlyers(tools, combatants),
  restored: ['button:enabled', /^Altitude,/],
  actions: ACTIONS,
});

/**
 * Half of twenty flyers are falling, from too high to land while they are timed.
 * @type {Scenario}
 */
const fallers = {
  ...sky(20, 1.5),
  name: 'fallers',
  async setUp({ page }) {
    for (const kind of ROWS) await addCrowd(page, { kind, count: 1, altitude: 10_000 });
    for (let n = 0; n < 10; n++) {
      await page.getByRole('button', { name: 'Conditions' }).nth(n).tap();
      await page.getByRole('dialog').getByRole('button', { name: 'Paralyzed' }).tap();
      await page.getByRole('button', { name: 'Falling:' }).nth(n).waitFor();
    }
  },
  actions: FALLING_ACTIONS,
};

export default [sky(20, 1.5), sky(200, 3), fallers];
