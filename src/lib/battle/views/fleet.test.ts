import { expect, test } from 'vitest';
import { fleet, hit } from '../../../../tests/support/fleet';
import { stats } from '../../../../tests/support/play';
import { fleetLine, shipMenuOffers } from './fleet';

test.each([
  ['g', [], { whereabouts: 'At sea', troubles: [], tone: 'sound' }],
  ['c', [{ type: 'identify', id: 'c', side: 'enemy' }], { whereabouts: 'Enemy · 900 ft' }],
  ['c', [hit(null, 150)], { whereabouts: '900 ft', hp: 150, max: 300, tone: 'degraded' }],
  ['c', [{ type: 'lose', ship: 'c', lost: true }], { troubles: [{ text: 'Lost' }], tone: 'bad' }],
  [
    'c',
    [hit('lift', 60)],
    {
      troubles: [
        { text: 'Lift failed', tone: 'bad' },
        { text: 'Descent', tone: 'warn' },
      ],
    },
  ],
])('the fleet view’s line for %s after %j', (id, actions, expected) => {
  const { battle, ships } = fleet(...actions);
  expect(fleetLine(battle, ships[id], 'imperial')).toMatchObject(expected);
});

const remove = (id) => ({ type: 'remove', id });

test.each([
  ['an airship among others', fleet(), 'c', ['hazard', 'field', 'boarding']],
  ['a sea ship alone', fleet(remove('c'), remove('t')), 'g', []],
  ['a sea ship under a harpy', fleet().creature('harpy', stats(), 50), 'g', ['boarding', 'crew']],
])('the menu of %s', (_, { battle, ships }, id, expected) => {
  const offers = shipMenuOffers(battle, ships[id]);
  expect(Object.keys(offers).filter((entry) => offers[entry])).toEqual(expected);
});
