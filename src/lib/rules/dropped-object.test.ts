import { expect, test } from 'vitest';
import { dice } from '$lib/core/dice';
import { drop, type DropInput } from './dropped-object';
import { said, table } from '../../../tests/support/rulings';

test.each([
  [5, '1d4: Normal attack · 1 to 4, average 2'],
  [10, '1d4 + 1d6: Normal attack · 2 to 10, average 6'],
  [20, '1d4 + 2d6: Normal attack · 3 to 16, average 9'],
  [21, '1d4 + 2d6: Disadvantage · 3 to 16, average 9'],
  [45, '1d4 + 4d6: Disadvantage · 5 to 28, average 16'],
  [60, '1d4 + 6d6: Disadvantage · 7 to 40, average 23'],
  [61, '1d4 + 6d6: Beyond range: GM’s call · 7 to 40, average 23'],
  [200, '1d4 + 6d6: Beyond range: GM’s call · 7 to 40, average 23'],
])('a rock dropped from %d ft does %s', (height, answer) => {
  expect(said(drop({ height }, table()))).toBe(answer);
});

test.each<[Partial<DropInput>, string]>([
  [{ critical: true }, '2d4 + 8d6'],
  [{ object: dice(2, 10) }, '2d10 + 4d6'],
  [{ impact: dice(9, 8) }, '1d4 + 9d8'],
  [{ object: { ...dice(1, 8), bonus: 3 }, critical: true }, '2d8 + 8d6 + 3'],
])('from 45 ft, with %j, it does %s', (input, headline) => {
  expect(drop({ height: 45, ...input }, table()).headline).toBe(headline);
});
