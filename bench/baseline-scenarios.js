/** @import { Scenario } from './scenario.js' */

/** @type {Scenario} */
const calculator = {
  name: 'baseline calculator',
  like: 'calculator',
  path: '?height=850',
  usable: ['output', /d6/],
  actions: [
    {
      name: 'keystroke',
      like: 'keystroke',
      async run({ page, random, time }) {
        await page.getByLabel('Height').fill(`${random.between(10, 99)}`);
        await time(() => page.keyboard.press('0'), page.getByLabel('Answer'));
      },
    },
    {
      name: 'tap',
      like: 'tap',
      run: ({ page, time }) =>
        time(() => page.getByRole('button').tap(), page.getByLabel('Answer')),
    },
  ],
};

/** @type {Scenario} */
const counter = {
  name: 'baseline counter',
  like: 'counter',
  path: 'counter/',
  usable: ['button:enabled', /Add/],
  actions: [
    {
      name: 'save',
      like: 'save',
      run: ({ page, time }) => time(() => page.getByRole('button').tap(), page.getByLabel('Count')),
    },
  ],
};

/** The two pages of the app in baseline/. */
export const BASELINES = { calculator, counter };
