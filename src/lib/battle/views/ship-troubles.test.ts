import { expect, test } from 'vitest';
import { fleet, hit } from '../../../../tests/support/fleet';
import { lashedTo } from '../ships/status';
import { shipTroubles } from './ship-troubles';

const on = (type, details) => ({ type, ship: 'c', ...details });
const troubles = ({ battle, ships: { c } }) =>
  shipTroubles(battle, c, lashedTo(battle, c), 'imperial');
const brief = (play) =>
  troubles(play).map(
    ({ title, tone, buttons }) => `${title} ${tone} [${buttons.map(({ name }) => name)}]`,
  );

const lost = on('lose', { lost: true });

test.each([
  [[], []],
  [[hit(null, 300)], ['Out of the fight. bad []']],
  [[hit('lift', 30)], ['Lift degraded. warn []']],
  [[hit('weapons', 60)], ['Weapons failed. bad []']],
  [[hit('hull', 105)], ['Hull failed. bad [Stabilised,Lost]']],
  [
    [hit('hull', 105), lost],
    ['Lost. bad [Bring back]', 'Hull failed. bad []'],
  ],
  [[hit('crew', 45), on('stopgap', { system: 'crew', holds: true })], ['Crew failed. warn []']],
  [[on('deplete', { amount: 100 })], ['Reserve is empty. bad []']],
])('after %j a ship shows %j', (actions, expected) => {
  expect(brief(fleet(...actions))).toEqual(expected);
});

test.each([
  [lost, 'Lost. bad [Bring back]'],
  [on('critical', { result: 'smoke' }), 'Smoke in the battery. warn [Dealt with]'],
  [on('critical', { result: 'splinters' }), 'Splintered deck. warn [Roll,Dealt with]'],
  [on('mark', { trouble: 'depleted', what: 'Powder' }), 'Powder warn [Resupply]'],
  [on('mark', { trouble: 'miscalibrated', what: 'Helm' }), 'Helm warn [Tune]'],
  [on('setLeak', { leak: 5 }), 'Leak: warn [Stop leak]'],
  [
    on('setField', { field: { kind: 'dead-zone', lift: 'prevented' } }),
    'Dead Zone. bad [Leave field]',
  ],
  [{ type: 'lash', ships: ['c', 't'], lashed: true }, 'Lashed to Helios Tender. bad [Cut loose]'],
])('%j shows %j, which its first button clears', (action, line) => {
  const play = fleet(action);
  expect(brief(play)).toEqual([line]);
  expect(brief(play.do(troubles(play)[0].buttons[0].action(() => 0.5)))).toEqual([]);
});

test('the damage of a splintered deck is rolled into the log', () => {
  const play = fleet(on('critical', { result: 'splinters' }));
  play.do(troubles(play)[0].buttons[0].action(() => 0.5));
  expect(play.rolls).toEqual([{ dice: '2d6', total: 8, faces: [4, 4] }]);
});

test('a rallied crew’s line says so, with the GM’s note', () => {
  const play = fleet(hit('crew', 45), { type: 'note', id: 'c', system: 'crew', text: 'Gunners' });
  play.do(troubles(play)[0].buttons[0].action(() => 0));
  expect(troubles(play)).toMatchObject([
    { text: 'Rallied: the crew can act again.', note: 'Gunners', system: 'crew' },
  ]);
});
