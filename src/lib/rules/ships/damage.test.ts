import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SEEDED } from '../../../../tests/support/rulings';
import { freshGauges, afterDamage, afterRepair, vesselGauge, type Gauges } from './damage';
import { health, SUBSYSTEMS } from './subsystems';

const hps = ({ systems }: Gauges): number[] => SUBSYSTEMS.map((system) => systems[system].hp);
const sum = (numbers: number[]): number => numbers.reduce((a, b) => a + b, 0);
const cruzado = freshGauges(300);

test.each([
  [300, [105, 60, 60, 45, 30]],
  [250, [88, 50, 50, 37, 25]],
  [230, [81, 46, 46, 34, 23]],
  [10, [4, 2, 2, 1, 1]],
])('a vessel of %d HP is shared out as %j', (hp, split) => {
  expect(hps(freshGauges(hp))).toEqual(split);
});

test.each([
  [31, 60, 'sound'],
  [30, 60, 'degraded'],
  [19, 37, 'sound'],
  [18, 37, 'degraded'],
  [1, 60, 'degraded'],
  [0, 60, 'failed'],
])('a subsystem at %d of %d is %s', (hp, max, state) => {
  expect(health({ hp, max })).toBe(state);
});

test('the Cruzado loses its Lift, and only a repair that names Lift brings it back', () => {
  const degraded = afterDamage(cruzado, 30, 'lift');
  const failed = afterDamage(degraded, 50, 'lift');
  const patched = afterRepair(failed, 100, null);
  const mended = afterRepair(patched, 31, 'lift');
  expect(
    [degraded, failed, patched, mended].map(({ hp, systems: { lift } }) => [
      lift.hp,
      health(lift),
      hp,
    ]),
  ).toEqual([
    [30, 'degraded', 270],
    [0, 'failed', 220],
    [0, 'failed', 240],
    [31, 'sound', 271],
  ]);
});

test.each<[string, Gauges, number, number[]]>([
  ['a hit that names nothing', afterDamage(cruzado, 154, null), 146, [105, 60, 60, 45, 30]],
  ['a hit too big for the Bridge', afterDamage(cruzado, 154, 'bridge'), 146, [105, 60, 60, 45, 0]],
  [
    'a hit of which the Hull takes 20',
    afterDamage(cruzado, 154, 'hull', 20),
    146,
    [85, 60, 60, 45, 30],
  ],
  ['a Justicar’s broadside', afterDamage(cruzado, 468, null), 0, [105, 60, 60, 45, 30]],
  [
    'a repair too big for the Crew',
    afterRepair(afterDamage(cruzado, 100, 'crew', 5), 50, 'crew'),
    250,
    [105, 60, 60, 45, 30],
  ],
])('after %s, the Cruzado has the right HP', (_, after, hp, systems) => {
  expect([after.hp, hps(after)]).toEqual([hp, systems]);
});

test('emergency lift lasts until Lift is repaired or hit again', () => {
  const rigged = afterDamage(cruzado, 60, 'lift');
  rigged.systems.lift.stopgap = true;
  const after = [
    afterDamage(rigged, 5, 'hull'),
    afterRepair(rigged, 5, null),
    afterDamage(rigged, 5, 'lift'),
    afterRepair(rigged, 5, 'lift'),
  ];
  expect(after.map(({ systems }) => systems.lift.stopgap)).toEqual([true, true, false, false]);
});

test('through any fight, gauges stay in range and the vessel has no more than its parts', () => {
  const blow = fc.tuple(
    fc.constantFrom(afterDamage, afterRepair),
    fc.nat(400),
    fc.constantFrom(null, ...SUBSYSTEMS),
  );
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 2000 }), fc.array(blow), (hp, blows) => {
      const ship = blows.reduce(
        (now, [act, amount, system]) => act(now, amount, system),
        freshGauges(hp),
      );
      const gauges = [vesselGauge(ship), ...Object.values(ship.systems)];
      expect(gauges.filter((gauge) => gauge.hp < 0 || gauge.hp > gauge.max)).toEqual([]);
      expect(vesselGauge(ship).max).toBe(hp);
      expect(ship.hp).toBeLessThanOrEqual(sum(hps(ship)));
    }),
    SEEDED,
  );
});
