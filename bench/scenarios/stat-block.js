/** @type {import('../scenario.js').Scenario[]} */
export default [
  {
    name: 'stat-block',
    like: 'counter',
    path: 'library/',
    usable: ['button:enabled', /Back up/],
    actions: [
      {
        name: 'open',
        like: 'tap',
        async run({ page, random, time }) {
          // These are among the longest of the SRD's.
          const name = random.pick(['Adult Gold Dragon', 'Lich', 'Kraken', 'Vampire']);
          await page.getByRole('searchbox').fill(name);
          const entry = page.getByRole('button', { name }).first();
          await time(() => entry.tap(), page.getByRole('main'));
          await page.getByRole('button', { name: 'Close' }).tap();
        },
      },
    ],
  },
];
