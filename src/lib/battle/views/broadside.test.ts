import { expect, test } from 'vitest';
import { fleet, hit } from '../../../../tests/support/fleet';
import { d20Result } from '$lib/rules/d20';
import { describeHit, oddsRows } from './broadside';

const attack = (bonus, edge = 'normal') => ({ kind: 'attack', ac: 15, bonus, edge });

test.each([
  [[11, 1], 4, 'normal', '15 hits'],
  [[11, 20], 3, 'normal', null],
  [[20, 1], -9, 'normal', '11, a natural 20, hits'],
  [[2, 20], 0, 'advantage', '20, a natural 20, hits'],
  [[20, 15], 0, 'disadvantage', '15 hits'],
])('%j with a bonus of %i at %s, against AC 15, reads %j', (faces, bonus, edge, words) => {
  const result = d20Result(attack(bonus, edge), faces);
  expect(result.succeeds ? describeHit(result) : null).toBe(words);
});

// The guns do 1d10, at a ship with 4 HP left in all and 2 of 28 in its Bridge.
test.each([
  ['with no bonus', null, null, ['To hit||No bonus yet', 'Out of the fight|70%|No bonus yet']],
  ['that hits on an 11', attack(4), null, ['To hit||50%', 'Out of the fight|70%|35%']],
  [
    'at a degraded Bridge',
    attack(4),
    'bridge',
    ['To hit||50%', 'Bridge failed|90%|45%', 'Out of the fight|70%|35%'],
  ],
])('the odds of a Broadside %s', (_, attack, system, expected) => {
  const { c, t } = fleet(hit('bridge', 26, 't'), hit(null, 250, 't')).ships;
  const ship = { ...c, vessel: { ...c.vessel, broadside: '1d10' } };
  const rows = oddsRows(ship, t, { attack, system, share: null });
  expect(rows.map((row) => Object.values(row).join('|'))).toEqual(expected);
});
