import { expect, test } from 'vitest';
import { zone } from './outline';

test.each([
  ['longest', 300],
  ['alternating', 200],
  ['true', 212],
] as const)('with %s diagonals, a Dive of 300 ft is widest at %i across', (diagonals, corner) => {
  const outline = zone('dive', 300, diagonals).map((point) => point.map(Math.round));
  expect([outline[1], outline.at(-1)]).toEqual([
    [0, 300],
    [corner, corner],
  ]);
});

test('a Dash reaches as far up as down', () => {
  expect(zone('dash', 120, 'true').at(-1).map(Math.round)).toEqual([0, -120]);
});
