import { expect, test } from 'vitest';
import { catching, catchInput, type CatchInput } from './catch';
import { subjectOf } from './subject';
import { METRIC, metres, said, table, working } from '../../../tests/support/rulings';

const FLYER: CatchInput = {
  ...{ speed: 60, across: 0, below: 0 },
  ...{ size: 'medium', strength: null, gear: 0, targetSize: 'medium', targetWeight: null },
};
const rule = (input: Partial<CatchInput>, at = table()) => catching({ ...FLYER, ...input }, at);

test.each([
  [20, 280, 'dive'],
  [60, 60, 'fly'],
  [0, 61, 'dash'],
  [120, 0, 'dash'],
  [121, 0, null],
  [0, 121, 'dive'],
  [300, 300, 'dive'],
  [0, 301, null],
  [200, 199, null],
  [0, -60, 'fly'],
  [0, -120, 'dash'],
  [0, -121, null],
])('fly 60, with a faller %i across and %i below: %s', (across, below, way) => {
  expect(rule({ across, below }).value.way).toBe(way);
});

test.each<[Partial<CatchInput>, string]>([
  [{ across: 20, below: 280 }, 'Can reach, by Dive: 280 ft away; it can Dive 300 ft'],
  [{ below: 400 }, 'Cannot reach: 400 ft away; it can Dive 300 ft'],
  [
    { across: 200, below: 150 },
    'Cannot reach: 200 ft away; it can Dash 120 ft. Too far across to Dive',
  ],
  [{ below: -200 }, 'Cannot reach: 200 ft away; it can Dash 120 ft. A Dive cannot climb'],
  [{ speed: 0 }, 'Cannot reach: It cannot fly'],
  [{ wind: 'stopped' }, 'Cannot reach: The gale has it'],
])('a flyer with %j is told “%s”', (input, answer) => {
  expect(said(rule(input))).toBe(answer);
});

test.each<[Partial<CatchInput>, number[]]>([
  [{ wind: 'difficult' }, [30, 60, 150]],
  [{ wind: 'stopped', ignoresWind: true }, [60, 120, 300]],
  [{ loaded: true }, [30, 60, 150]],
  [{ spent: 70 }, [0, 50, 230]],
  [{ speed: 50, wind: 'difficult', loaded: true }, [12, 25, 62]],
  [{ wind: 'difficult', loaded: true, spent: 20 }, [5, 20, 65]],
])('%j leaves it %j to fly, Dash and Dive', (input, limits) => {
  expect(Object.values(rule(input).value.limits)).toEqual(limits);
});

test.each([
  ['longest', 60, 40, 'fly'],
  ['alternating', 60, 40, 'dash'],
  ['true', 60, 40, 'dash'],
  ['alternating', 200, 200, 'dive'],
  ['alternating', 205, 205, null],
  ['true', 180, 240, 'dive'],
  ['true', 185, 240, null],
] as const)('with %s diagonals, %i across and %i below is: %s', (diagonals, across, below, way) => {
  expect(rule({ across, below }, table({ diagonals })).value.way).toBe(way);
});

test.each([
  ['longest', 50, 'If within 60 ft across, or 120 ft by Dash'],
  ['longest', 100, 'If within 120 ft across'],
  ['longest', 280, 'If within 280 ft across'],
  ['alternating', 280, 'If within 45 ft across'],
  ['true', 240, 'If within 180 ft across'],
  ['true', 115, 'If within 35 ft across, or 115 ft by Dive'],
] as const)('with heights only, %s diagonals and %i below: %s', (diagonals, below, detail) => {
  expect(rule({ across: null, below }, table({ diagonals })).detail).toBe(detail);
});

test('a flyer with a speed of 10 m reaches exactly 50 m down by Dive', () => {
  expect(said(rule({ speed: metres(10), below: metres(50) }, METRIC))).toBe(
    'Can reach, by Dive: 50 m away; it can Dive 50 m',
  );
});

test.each<[Partial<CatchInput>, string, string]>([
  [{ gear: 70 }, 'Can carry, at 30 ft', 'good'],
  [{ gear: 71 }, 'Cannot carry: 1 lb over, so both fall', 'warn'],
  [{ petrified: true }, 'Cannot carry: 1,730 lb over, so both fall', 'warn'],
  [{ targetSize: 'tiny' }, 'Can carry, at 60 ft', 'good'],
  [{ targetSize: 'huge' }, 'Can carry, at 30 ft', 'good'],
])('Strength 18 catches 200 lb, with %j: %s', (input, then, tone) => {
  const ruling = rule({ strength: 18, targetWeight: 200, ...input });
  expect([ruling.detail.split('. ')[1], ruling.tone]).toEqual([then, tone]);
});

test('a weight that was assumed is marked, and with no Strength nothing is said of it', () => {
  expect(rule({ strength: 18 }).detail).toMatch(/\(weight assumed\)$/);
  expect(rule({}).detail).not.toMatch(/carry/);
});

test('out of reach, the weight is told only if it is too much', () => {
  expect(rule({ below: 400, strength: 18 }).detail).not.toMatch(/carry/);
  expect(rule({ below: 400, strength: 3 })).toMatchObject({
    tone: 'bad',
    detail: expect.stringContaining('both fall'),
  });
});

test('the working gives the rule as our reading', () => {
  expect(working(rule({ below: 280 }))).toMatch(/free hand and no action.*\[Our reading\]/);
});

test('a griffon that has flown 30 ft in a strong wind, 200 ft over a statue, has all that counted', () => {
  const griffon = subjectOf(
    { size: 'large', fly: 80, abilities: { str: 18, dex: 15 } },
    { altitude: 500, moved: 30, wind: { speed: 60, unit: 'mph' } },
  );
  const statue = subjectOf({ weight: 150 }, { altitude: 300, conditions: ['petrified'] });
  expect(catchInput(griffon, table(), statue)).toMatchObject({
    ...{ speed: 80, across: null, below: 200, spent: 30, wind: 'difficult' },
    ...{ strength: 18, targetWeight: 150, petrified: true },
  });
});
