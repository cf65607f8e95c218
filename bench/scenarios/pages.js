/** The pages that are only opened, and not worked at. */
/** @type {import('../scenario.js').Scenario[]} */
export default [
  { name: 'players', like: 'counter', path: 'table/', usable: ['main p', /Round 1/] },
  { name: 'library', like: 'counter', path: 'library/', usable: ['button:enabled', /Back up/] },
  {
    name: 'settings',
    like: 'calculator',
    path: 'settings/',
    usable: ['fieldset:enabled', /Edition/],
  },
];
