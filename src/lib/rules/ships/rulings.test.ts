import { expect, test } from 'vitest';
import { said, table, working } from '../../../../tests/support/rulings';
import { boarding, MATCHES, type BoardingInput } from './boarding';
import { critical, criticalOn } from './critical';
import { gunRange, type Advantage } from './range';
import { shipSpeed } from './speed';
import { trouble, type Trouble } from './trouble';

test.each([
  [1, '0 squares: 0 ft a round'],
  [2, '1 square: 30 ft a round'],
  [20, '7 squares: 210 ft a round'],
  [25, '8 squares: 240 ft a round'],
  [30, '10 squares: 300 ft a round'],
  [35, '12 squares: 360 ft a round'],
  [36, '12 squares: 360 ft a round'],
  [40, '13 squares: 390 ft a round'],
  [45, '15 squares: 450 ft a round'],
])('a ship at %d knots makes %s', (knots, answer) => {
  expect(said(shipSpeed({ knots }, table()))).toBe(answer);
});

test.each<[number | null, Advantage, string]>([
  [600, 'none', '600 ft'],
  [600, 'meaningful', '900 ft'],
  [600, 'major', '1,200 ft'],
  [125, 'meaningful', '187 ft'],
  [null, 'major', 'Sea-level range × 2'],
])(
  'guns that reach %s at sea level, with the advantage “%s”, reach %s',
  (range, advantage, reach) => {
    const ruling = gunRange({ range, advantage }, table());
    expect(ruling.headline).toBe(reach);
    expect(working(ruling)).toMatch(/Naval Combat for D&D 5e.*\[GM’s call]/);
  },
);

test.each<[Trouble, string]>([
  ['damage', 'Damage: Remedy: Repair'],
  ['depletion', 'Depletion: Remedy: Resupply'],
  ['miscalibration', 'Miscalibration: Remedy: Tune'],
  ['hazard', 'Éterlumin hazard: Remedy: Repair, resupply or tune, by its cause'],
  ['field', 'Fortera field: Remedy: Leave, wait for it to settle, or find another way'],
])('trouble of the kind %s is %s', (kind, answer) => {
  expect(said(trouble({ kind }, table()))).toBe(answer);
});

test.each([
  [1, 'Splintered deck', '2d6 piercing'],
  [2, 'Smoke in the battery', 'next Broadside has disadvantage'],
  [3, 'Confused signals', 'delay one of its orders'],
  [4, 'Pressure spike', 'hazard clock'],
  [5, 'Magazine in danger', 'guns and safety'],
  [6, 'Officer down', 'command check'],
])('a %d for critical damage is %s', (face, headline, effect) => {
  const result = criticalOn(face);
  expect(critical({ result }, table())).toMatchObject({
    headline,
    detail: expect.stringContaining(effect),
  });
});

test.each<[BoardingInput, string]>([
  [{ matched: MATCHES, crippled: [] }, 'Can board: While they stay matched'],
  [
    { matched: ['speed', 'position'], crippled: [] },
    'Cannot board yet: Still to match: altitude and vertical movement',
  ],
  [
    { matched: ['speed', 'position', 'climb'], crippled: ['helm'] },
    'Boarding Opportunity, at your call: Still to match: altitude',
  ],
])('boarders with %j hear %s', (input, answer) => {
  expect(said(boarding(input, table()))).toBe(answer);
});
