import { expect, test } from 'vitest';
import { d20Result, rollD20, rollD20s } from './d20';

test.each([
  ['a check that meets its DC passes', { kind: 'check', dc: 15, bonus: 4 }, [11, 1], 15, true],
  ['one short of it fails', { kind: 'check', dc: 15, bonus: 4 }, [10, 20], 14, false],
  ['a natural 20 is nothing to a check', { kind: 'check', dc: 25, bonus: 4 }, [20, 1], 24, false],
  ['nor is a natural 1', { kind: 'check', dc: 10, bonus: 9 }, [1, 1], 10, true],
  ['an attack that meets the AC hits', { kind: 'attack', ac: 16, bonus: 5 }, [11, 1], 16, true],
  ['one short of it misses', { kind: 'attack', ac: 16, bonus: 5 }, [10, 20], 15, false],
  ['a natural 20 always hits', { kind: 'attack', ac: 30, bonus: 0 }, [20, 1], 20, true],
  ['a natural 1 always misses', { kind: 'attack', ac: 5, bonus: 9 }, [1, 20], 10, false],
  [
    'advantage takes the higher die',
    { kind: 'attack', ac: 16, bonus: 5, edge: 'advantage' },
    [3, 12],
    17,
    true,
  ],
  [
    'disadvantage takes the lower',
    { kind: 'check', dc: 10, bonus: -1, edge: 'disadvantage' },
    [18, 10],
    9,
    false,
  ],
])('%s', (_, d20Test, faces, total, succeeds) => {
  expect(d20Result(d20Test, faces)).toMatchObject({ total, succeeds });
});

test('a d20 shows from 1 to 20', () => {
  expect([rollD20(() => 0), rollD20(() => 0.999)]).toEqual([1, 20]);
});

test('two d20s are rolled, each from 1 to 20', () => {
  const luck = [0, 0.999];
  expect(rollD20s(() => luck.shift())).toEqual({ faces: [1, 20] });
});
