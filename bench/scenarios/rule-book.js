/** @type {import('../scenario.js').Scenario[]} */
export default [
  {
    name: 'search',
    like: 'calculator',
    path: 'rules/',
    usable: ['main button:enabled', /Print/],
    actions: [
      {
        name: 'keystroke',
        like: 'keystroke',
        async run({ page, random, time }) {
          // Each of these narrows the rules found with its last letter.
          const text = random.pick(['fall w', 'ship b', 'damage c']);
          await page.getByRole('searchbox').fill(text.slice(0, -1));
          await time(() => page.keyboard.press(text.slice(-1)), page.getByRole('main'));
        },
      },
    ],
  },
];
