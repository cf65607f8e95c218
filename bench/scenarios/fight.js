/** @import { Action, Scenario, Tools } from '../scenario.js' */
import { button } from './board.js';
import { addCrowd, addFlyers, opening, status, undo } from './sky.js';

const DRAGON = 'Adult Blue Dragon';

/** @type {(page: Tools['page'], name: string | RegExp) => import('@playwright/test').Locator} */
const inPanel = (page, name) => page.getByRole('dialog').getByRole('button', { name }).first();

/** @param {Tools} tools */
async function aimBite({ page, random }) {
  await button(page, /^Bite/).tap();
  const change = inPanel(page, /Change$/);
  await change
    .or(inPanel(page, /^Harpy/))
    .first()
    .waitFor();
  if (await change.isVisible()) await change.tap();
  return inPanel(page, random.pick([/^Harpy/, /^Wyvern/, /^Griffon/]));
}

/** @param {Tools} tools */
async function markBreath({ page, random }) {
  await button(page, /^Lightning Breath/).tap();
  for (let row = 0; row < 4; row++) {
    const name = random.pick(['Fails', 'Saves']);
    await page.getByRole('dialog').getByRole('button', { name, exact: true }).nth(row).tap();
  }
}

/**
 * Times a tap inside a panel, and closes it.
 * @type {(name: string, reach: (tools: Tools) => Promise<import('@playwright/test').Locator>) => Action}
 */
const choosing = (name, reach) => ({
  name,
  like: 'tap',
  async run(tools) {
    const control = await reach(tools);
    await tools.time(() => control.tap(), tools.page.getByRole('dialog'));
    await tools.page.keyboard.press('Escape');
  },
});

/**
 * Times a tap that is saved, and undoes it.
 * @type {(name: string, reach: (tools: Tools) => Promise<import('@playwright/test').Locator>) => Action}
 */
const saving = (name, reach) => ({
  name,
  like: 'save',
  async run(tools) {
    const control = await reach(tools);
    await tools.time(() => control.tap(), status(tools.page));
    await undo(tools.page);
  },
});

/** @type {(page: Tools['page'], ...names: (string | RegExp)[]) => Promise<import('@playwright/test').Locator>} */
async function upTo(page, ...names) {
  for (const name of names.slice(0, -1)) await inPanel(page, name).tap();
  return inPanel(page, names.at(-1) ?? '');
}

/** @type {Action[]} */
const ACTIONS = [
  opening('an attack', (page) => button(page, /^Bite/)),
  opening('a breath', (page) => button(page, /^Lightning Breath/)),
  choosing('choose a target', aimBite),
  choosing('roll an attack', async (tools) => {
    await (await aimBite(tools)).tap();
    return inPanel(tools.page, 'Roll');
  }),
  choosing('roll a breath', async (tools) => {
    await markBreath(tools);
    return inPanel(tools.page, /^Roll$/);
  }),
  saving('apply a hit', async (tools) => {
    await (await aimBite(tools)).tap();
    return upTo(tools.page, /^Hit/, 'Average', /^Damage/);
  }),
  saving('breathe on four', async (tools) => {
    await markBreath(tools);
    return upTo(tools.page, 'Average', /^Damage/);
  }),
  saving('hold monster', async ({ page }) => {
    await page.getByRole('button', { name: 'Conditions' }).nth(1).tap();
    return upTo(page, 'Hold monster', 'Apply');
  }),
  saving('temporary HP', async ({ page }) => {
    await button(page, /^HP/).tap();
    return upTo(page, /^7$/, 'Temp');
  }),
  saving('a death', async ({ page }) => {
    await page.getByRole('button', { name: /^HP/ }).nth(1).tap();
    return upTo(page, /^9$/, /^9$/, /^9$/, 'Damage');
  }),
];

/**
 * A dragon's turn, against creatures of five kinds.
 * @type {(others: number, goal: number) => Scenario}
 */
const fight = (others, goal) => ({
  name: `dragon-and-${others}`,
  like: 'counter',
  path: 'sky/',
  usable: ['button:enabled', /Add flyer/],
  goals: { load: 1.3, action: goal },
  async setUp(tools) {
    await addCrowd(tools.page, { kind: DRAGON, count: 1, altitude: 800 });
    await addFlyers(tools, others);
  },
  restored: ['button:enabled', /^Altitude,/],
  actions: ACTIONS,
});

/** @type {Scenario} */
const casting = {
  ...fight(20, 1.5),
  name: 'lich-and-20',
  async setUp(tools) {
    await addCrowd(tools.page, { kind: 'Lich', count: 1, altitude: 0 });
    await addFlyers(tools, 20);
  },
  actions: [
    opening('its spells', (page) => button(page, 'Spells')),
    saving('cast a fireball', async ({ page }) => {
      await button(page, 'Spells').tap();
      return upTo(page, 'Fireball', /^Fails/, 'Average', /^Damage/);
    }),
  ],
};

export default [fight(20, 1.5), fight(180, 3), casting];
