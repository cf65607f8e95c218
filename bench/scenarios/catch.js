import { button } from './board.js';
import { addFlyers } from './sky.js';

/** @type {import('../scenario.js').Scenario[]} */
export default [
  {
    name: 'catch-among-20',
    like: 'counter',
    path: 'sky/',
    usable: ['button:enabled', /Add flyer/],
    goals: { load: 1.3, action: 1.5 },
    async setUp(tools) {
      await addFlyers(tools, 20);
      await button(tools.page, 'Conditions').tap();
      await button(tools.page, /^Paralyzed/).tap();
      await button(tools.page, /^Catch$/).waitFor();
    },
    restored: ['button:enabled', /^Catch/],
    actions: [
      {
        name: 'open the catchers',
        like: 'tap',
        async run({ page, time }) {
          await time(() => button(page, /^Catch$/).tap(), page.locator('body'));
          await page.keyboard.press('Escape');
        },
      },
      {
        name: 'catch',
        like: 'save',
        async run({ page, time }) {
          await button(page, /^Catch$/).tap();
          const best = page
            .getByRole('dialog')
            .getByRole('button', { name: / carry/ })
            .first();
          await time(() => best.tap(), page.getByRole('status'));
          await button(page, /^Undo/).tap();
          await button(page, /^Catch$/).waitFor();
        },
      },
    ],
  },
];
