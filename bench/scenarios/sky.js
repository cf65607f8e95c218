/** @import { Action, Scenario, Tools } from '../scenario.js' */
import { button } from './board.js';

const KINDS = ['Griffon', 'Harpy', 'Wyvern', 'Giant Eagle', 'Young Red Dragon'];

/** @param {Tools['page']} page */
const status = (page) => page.getByRole('status');

/** @type {Action[]} */
const ACTIONS = [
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

/**
 * Five kinds of creature, each at its own height.
 * @param {Tools} tools
 * @param {number} combatants
 */
export async function addFlyers({ page, random }, combatants) {
  for (const kind of KINDS) {
    await button(page, 'Add flyer').tap();
    await page.getByText('How many, and where').tap();
    await page.getByLabel('How many').fill(`${combatants / KINDS.length}`);
    await page.getByLabel('At altitude').fill(`${random.between(3, 300)}0`);
    await page.getByLabel('Creature').fill(kind);
    await page
      .getByRole('dialog')
      .getByRole('button', { name: RegExp(`^${kind}`) })
      .first()
      .tap();
    await status(page).getByText(kind).waitFor();
  }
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

export default [sky(20, 1.5), sky(200, 3)];
