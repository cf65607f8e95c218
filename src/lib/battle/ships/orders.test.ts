/** Broadsides, criticals, boarding and tenders. */
import { describe, expect, test } from 'vitest';
import { fleet, hit } from '../../../../tests/support/fleet';
import { lashingHazards, boardingOpenings } from './boarding';
import { broadsideWarnings } from './broadside';
import { likelyToRepair, likelyTarget } from './likely';
import { tenderWarnings, whyNoService } from './tender';

const critical = (result) => ({ type: 'critical', ship: 'c', result });
const mark = (trouble, what) => ({ type: 'mark', ship: 'c', trouble, what });
const side = (id, side) => ({ type: 'identify', id, side });
const titles = (warnings) => warnings.map(({ title }) => title);

describe('a Broadside', () => {
  test.each([
    [[], []],
    [[critical('magazine')], ['Magazine in danger.']],
    [[critical('smoke'), critical('smoke'), critical('officer')], ['Smoke in the battery.']],
    [[mark('depleted', 'Ammunition')], ['Run out: Ammunition.']],
    [[mark('miscalibrated', 'Gunnery')], ['Miscalibrated: Gunnery.']],
    [
      [hit('crew', 45), hit('weapons', 30)],
      ['Weapons degraded.', 'Crew failed.'],
    ],
    [[hit('crew', 45), { type: 'stopgap', ship: 'c', system: 'crew', holds: true }], []],
    [[hit('bridge', 30)], ['Bridge failed.']],
    [[hit(null, 300)], ['Cruzado is out of the fight.']],
    [[{ type: 'lose', ship: 't', lost: true }], ['Helios Tender is lost.']],
  ])('after %j warns of %j', (actions, expected) => {
    const { ships } = fleet(...actions);
    expect(titles(broadsideWarnings(ships.c, ships.t))).toEqual(expected);
  });

  const fire = (details) => ({ type: 'broadside', ship: 'c', target: 't', ...details });
  const damage = { faces: Array(28).fill(2) };
  const smoke = [critical('smoke')];

  test.each([
    ['that meets the AC of 15 hits', [], 4, 'normal', [11, 1], 224, 'd20 +4', 15],
    ['one short of it misses', [], 3, 'normal', [11, 20], 280, 'd20 +3', 14],
    ['hits on a natural 20', [], -9, 'normal', [20, 1], 224, 'd20 −9', 11],
    ['misses on a natural 1', [], 20, 'normal', [1, 20], 280, 'd20 +20', 21],
    [
      'takes the lower die in smoke',
      smoke,
      4,
      'normal',
      [18, 2],
      280,
      'd20 +4 with disadvantage',
      6,
    ],
    ['takes the first with smoke and advantage', smoke, 4, 'advantage', [2, 18], 280, 'd20 +4', 6],
    [
      'takes the higher with advantage',
      [],
      4,
      'advantage',
      [2, 18],
      224,
      'd20 +4 with advantage',
      22,
    ],
  ])('%s', (_, before, bonus, edge, faces, hp, dice, total) => {
    const play = fleet(...before, fire({ bonus, edge, attempt: { faces }, damage }));
    expect(play.ships.t.hp).toBe(hp);
    expect(play.rolls).toMatchObject([
      { dice, total },
      ...(hp < 280 ? [{ dice: '28d10', total: 56 }] : []),
    ]);
  });

  test.each([
    ['rolled with no bonus', { attempt: { faces: [20, 20] }, damage }, 'bonus is not known'],
    ['that hits with no damage', { attempt: { succeeds: true } }, 'needs its damage'],
    ['with other dice', { attempt: { succeeds: true }, damage: { faces: [3] } }, 'roll of 28d10'],
  ])('%s is refused', (_, details, problem) => {
    expect(() => fleet(fire(details))).toThrow(problem);
  });

  test('clears the smoke of two criticals at once', () => {
    const play = fleet(critical('smoke'), critical('magazine'), critical('smoke'));
    expect(play.do(fire({ attempt: { succeeds: false } })).ships.c.criticals).toEqual(['magazine']);
  });

  test('has its bonus remembered without being fired, and says so only when it is new', () => {
    const give = { type: 'setGunnery', ship: 'c', bonus: 7, range: null };
    const play = fleet(give);
    expect([play.battle.calls, play.said]).toEqual([
      { 'attack:Cruzado': 7 },
      'Attack bonus for Cruzado: +7.',
    ]);
    expect(play.do(give).said).toBe('');
  });

  test('is offered at the other side, then at its last target while that still fights', () => {
    const play = fleet(side('c', 'party'), side('g', 'enemy'));
    const offered = (last) => likelyTarget(play.ships.c, [play.ships.t, play.ships.g], last).id;
    expect([offered(), offered('t')]).toEqual(['g', 't']);
    play.do(hit(null, 280, 't'));
    expect(offered('t')).toBe('g');
  });
});

test.each([
  [1, 'splinters'],
  [6, 'officer'],
])('a %i on the critical table is logged, and leaves %s to deal with', (face, result) => {
  const { ships, rolls } = fleet({ type: 'critical', ship: 'c', faces: [face] });
  expect(ships.c.criticals).toEqual([result]);
  expect(rolls).toEqual([{ dice: '1d6', total: face, faces: [face] }]);
});

describe('boarding', () => {
  test.each([
    [[hit('weapons', 60), hit('crew', 30)], []],
    [
      [hit('lift', 30), hit('bridge', 30)],
      ['Lift is degraded', 'Bridge has failed'],
    ],
    [[hit(null, 300)], ['It is out of the fight']],
    [[{ type: 'lose', ship: 'c', lost: true }], ['It is lost']],
    [
      [hit('hull', 105), hit('crew', 45)],
      ['Hull has failed', 'Crew has failed'],
    ],
    [[mark('miscalibrated', 'Helm'), mark('miscalibrated', 'Gunnery')], ['Helm is miscalibrated']],
  ])('after %j may be open because %j', (actions, expected) => {
    const { battle, ships } = fleet(...actions);
    expect(boardingOpenings(battle, ships.c).map(({ why }) => why)).toEqual(expected);
  });

  test('a lashing across 300 ft is warned of before and after, and allowed', () => {
    const play = fleet();
    expect(lashingHazards(play.ships.c, play.ships.t, 'metric')).toEqual([
      'They are 90 m apart in altitude.',
    ]);
    expect(play.do({ type: 'lash', ships: ['c', 't'], lashed: true }).said).toBe(
      'Cruzado and Helios Tender are lashed together. Warning: They are 300 ft apart in altitude.',
    );
  });
});

describe('a tender', () => {
  test('at 0 HP warns that it is out of the fight', () => {
    expect(tenderWarnings(fleet().ships.t)).toEqual([]);
    expect(titles(tenderWarnings(fleet(hit(null, 280, 't')).ships.t))).toEqual([
      'Helios Tender is out of the fight.',
    ]);
  });

  test.each([
    ['t', 'A ship cannot transfer Reserve to itself.'],
    ['g', 'Gull is a sea ship, with no Reserve.'],
  ])('refuses a transfer to %s: %s', (ship, problem) => {
    expect(() => fleet({ type: 'transferReserve', tender: 't', ship, amount: 50 })).toThrow(
      problem,
    );
  });

  test('repairs by what its dice show, and logs them', () => {
    const job = { type: 'tenderRepair', tender: 't', ship: 'c', system: 'hull' };
    const play = fleet(hit('hull', 50), { ...job, rolled: { faces: [2, 4, 10] } });
    expect(play.ships.c.systems.hull.hp).toBe(71);
    expect(play.rolls).toEqual([{ dice: '3d10', total: 16, faces: [2, 4, 10] }]);
  });

  test.each([
    [[], []],
    [[hit('hull', 5)], ['repair']],
    [[mark('miscalibrated', 'Helm')], ['recalibrate']],
    [[critical('pressure')], ['stabilise']],
    [[{ type: 'deplete', ship: 'c', amount: 1 }], ['transfer']],
  ])('after %j offers %j', (actions, expected) => {
    const { battle, ships } = fleet(...actions);
    const services = ['repair', 'recalibrate', 'stabilise', 'transfer'];
    expect(services.filter((service) => !whyNoService(battle, ships.t, ships.c, service))).toEqual(
      expected,
    );
  });

  test.each([
    [[], 'g'],
    [[side('t', 'party'), side('c', 'party')], 'c'],
    [[side('g', 'party'), side('c', 'party')], 'g'],
    [[side('t', 'party'), side('c', 'enemy'), side('g', 'enemy')], 't'],
  ])('after %j goes first to %s', (actions, id) => {
    const { ships } = fleet(hit(null, 10), hit(null, 100, 'g'), ...actions);
    expect(likelyToRepair(ships.t, Object.values(ships)).id).toBe(id);
  });
});
