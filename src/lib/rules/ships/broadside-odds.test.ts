import { expect, test } from 'vitest';
import { dice } from '$lib/core/dice';
import { broadsideOdds } from './broadside-odds';
import { freshGauges, afterDamage } from './damage';

/** Every total of `count` dice, once for each way of rolling it. */
const totals = (count, sides) =>
  count === 0
    ? [0]
    : totals(count - 1, sides).flatMap((sum) =>
        Array.from({ length: sides }, (_, face) => sum + face + 1),
      );

test.each([
  [3, 6, 40, 0, 'hull', null],
  [4, 4, 30, 18, 'lift', null],
  [2, 10, 60, 45, 'weapons', 8],
  [3, 8, 100, 90, 'bridge', 4],
])('the odds of %id%i agree with counting every roll', (count, sides, hp, taken, system, share) => {
  const target = afterDamage(freshGauges(hp), taken, null);
  const { hp: left, max } = target.systems[system];
  const all = totals(count, sides);
  const counted = (outcome) =>
    all.filter((total) => outcome(total, Math.min(total, share ?? total))).length / all.length;

  const odds = broadsideOdds(dice(count, sides), target, system, share);
  expect(odds.degrade).toBeCloseTo(
    counted((_, part) => (left - part) * 2 <= max),
    12,
  );
  expect(odds.fail).toBeCloseTo(
    counted((_, part) => part >= left),
    12,
  );
  expect(odds.finish).toBeCloseTo(
    counted((total) => total >= target.hp),
    12,
  );
});

test('there are no odds for what has already happened, or is not aimed at', () => {
  const target = afterDamage(freshGauges(100), 10, 'lift');
  expect(broadsideOdds(dice(2, 6), target, 'lift', null).degrade).toBeNull();
  expect(broadsideOdds(dice(2, 6), target, null, null)).toEqual({
    degrade: null,
    fail: null,
    finish: 0,
  });
});
