import { describe, expect, test } from 'vitest';
import { addDice, dice, type Dice } from '$lib/core/dice';
import { atLeast, distribution } from '$lib/core/distribution';
import { checkChance, combineEdges, contestChance, EDGES, hitChance, type Edge } from './odds';

const faces = (sides: number): number[] => Array.from({ length: sides }, (_, at) => at + 1);
const share = <T>(all: T[], counts: (one: T) => boolean): number =>
  all.filter(counts).length / all.length;

/** The face that counts, for each of the 400 ways that two d20s can land. */
function everyD20(edge: Edge): number[] {
  const keep = { normal: (a: number) => a, advantage: Math.max, disadvantage: Math.min }[edge];
  return faces(20).flatMap((a) => faces(20).map((b) => keep(a, b)));
}

const everyTotal = ({ terms, bonus }: Dice): number[] =>
  terms
    .flatMap(({ count, sides }) => Array<number>(count).fill(sides))
    .reduce(
      (totals, sides) => totals.flatMap((sum) => faces(sides).map((face) => sum + face)),
      [bonus],
    );

describe.each(EDGES)('a d20 rolled at %s', (edge) => {
  const rolls = everyD20(edge);

  test('passes a check as often as counting says, with no favour for a 20 or a 1', () => {
    for (const dc of faces(30))
      expect(checkChance(dc, 4, edge)).toBe(share(rolls, (face) => face + 4 >= dc));
  });

  test('always hits on a 20 and never on a 1', () => {
    expect(hitChance(99, 0, edge)).toBe(share(rolls, (face) => face === 20));
    expect(hitChance(0, 0, edge)).toBe(share(rolls, (face) => face > 1));
  });

  test.each(EDGES)('beats one at %s as often as counting says, and loses ties', (other) => {
    const margins = everyD20(other).flatMap((theirs) => rolls.map((ours) => ours - theirs));
    for (const bonus of [-19, -3, 0, 7, 20]) {
      expect(contestChance({ bonus, edge }, { bonus: 0, edge: other })).toBeCloseTo(
        share(margins, (margin) => margin + bonus > 0),
        12,
      );
    }
  });
});

test('one advantage cancels any number of disadvantages', () => {
  expect(combineEdges('disadvantage', 'disadvantage', 'advantage')).toBe('normal');
});

test.each([
  dice(0, 6),
  dice(3, 1),
  dice(1, 20),
  dice(3, 6),
  addDice({ ...dice(1, 4), bonus: -2 }, dice(4, 6)),
])('the odds of %j are those found by rolling it every way', (set) => {
  const totals = everyTotal(set);
  const distinct = [...new Set(totals)].sort((a, b) => a - b);
  expect([...distribution(set)]).toEqual(
    distinct.map((total) =>
      expect.closeTo(
        share(totals, (sum) => sum === total),
        12,
      ),
    ),
  );
  expect(distinct.map(atLeast(set))).toEqual(
    distinct.map((total) =>
      expect.closeTo(
        share(totals, (sum) => sum >= total),
        12,
      ),
    ),
  );
});

test('a Justicar’s best broadside is possible, its worst can be beaten, and no more is certain', () => {
  const chance = atLeast(dice(72, 12));
  expect([chance(72), chance(865)]).toEqual([1, 0]);
  expect(chance(73)).toBeLessThan(1);
  expect(chance(864) * 12 ** 72).toBeCloseTo(1);
});
