import fc from 'fast-check';
import { expect, test } from 'vitest';
import { outcome, SEEDED } from '../../../../tests/support/rulings';
import { freshGauges, afterDamage } from './damage';
import { newMaximums, refit } from './refit';
import { bySubsystem, shares, SUBSYSTEMS } from './subsystems';

const cruzado = freshGauges(300);
const highLift = refit(cruzado, { ...shares(300), lift: 100 });
const given = (some) => ({ ...bySubsystem(() => null), ...some });
const named = ([hull, lift, weapons, crew, bridge]) => ({ hull, lift, weapons, crew, bridge });
const TENS = named([10, 10, 10, 10, 10]);

test.each([
  ['a Cruzado', 250, {}, cruzado, named([88, 50, 50, 37, 25])],
  ['a Cruzado', 300, { lift: 100 }, cruzado, named([105, 100, 60, 45, 30])],
  ['a Cruzado', 580, { lift: 100 }, cruzado, named([210, 100, 120, 90, 60])],
  ['one with Lift 100', 680, {}, highLift, named([210, 200, 120, 90, 60])],
  ['one with Lift 100', 400, {}, highLift, named([126, 117, 70, 52, 35])],
  ['a Cruzado', 50, TENS, cruzado, TENS],
  ['a Cruzado', 60, TENS, cruzado, 'The subsystem maximums come to 50, and Vessel HP is 60.'],
  [
    'a Cruzado',
    90,
    { lift: 100 },
    cruzado,
    'The subsystem maximums come to 104, and Vessel HP is 90.',
  ],
])('%s, given Vessel HP %d and %j, has the right maximums', (_, hp, some, gauges, expected) => {
  expect(outcome(newMaximums(gauges, hp, given(some)))).toEqual(expected);
});

test.each([
  [400, 320, [140, 0, 80, 60, 40]],
  [100, 80, [35, 0, 20, 15, 10]],
])('a Cruzado with Lift failed, refitted to %d HP, has %d', (max, hp, systems) => {
  const after = refit(afterDamage(cruzado, 60, 'lift'), shares(max));
  expect([after.hp, SUBSYSTEMS.map((system) => after.systems[system].hp)]).toEqual([hp, systems]);
});

test('a new Vessel HP is always the sum of the maximums, and fails or revives nothing', () => {
  const blows = fc.array(fc.tuple(fc.nat(120), fc.constantFrom(null, ...SUBSYSTEMS)), {
    maxLength: 4,
  });
  const zeroes = ({ hp, systems }) =>
    [hp, ...SUBSYSTEMS.map((s) => systems[s].hp)].map((n) => n === 0);
  fc.assert(
    fc.property(blows, fc.integer({ min: 10, max: 2000 }), (taken, hp) => {
      const before = taken.reduce((gauges, blow) => afterDamage(gauges, ...blow), highLift);
      const maximums = outcome(newMaximums(before, hp, given({})));
      expect(Object.values(maximums).reduce((a, b) => a + b)).toBe(hp);
      expect(zeroes(refit(before, maximums))).toEqual(zeroes(before));
    }),
    SEEDED,
  );
});
