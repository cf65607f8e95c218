import { describe, expect, test } from 'vitest';
import { Play, vessel } from '../../../../tests/support/play';
import { bySubsystem, shares } from '$lib/rules/ships/subsystems';
import { packShip } from './packed';

const cruzado = (altitude = 0) => new Play().ship('c', 'Cruzado', altitude);
const withTender = () => cruzado().ship('t', 'Helios Tender');
const hit = (system, amount) => ({ type: 'damage', ship: 'c', system, amount });
const mend = (system, amount) => ({ type: 'repair', ship: 'c', system, amount });

describe('hit points', () => {
  test('a Cruzado takes two hits to Lift, a general repair, and a repair to Lift', () => {
    const play = cruzado();
    const steps = [
      [hit('lift', 30), 30, 270, 'Lift 60 → 30, degraded. Vessel 300 → 270.'],
      [hit('lift', 50), 0, 220, 'Lift 30 → 0, failed. Vessel 270 → 220.'],
      [mend(null, 100), 0, 240, 'Vessel 220 → 240.'],
      [mend('lift', 31), 31, 271, 'Lift 0 → 31, sound. Vessel 240 → 271.'],
    ];
    for (const [action, lift, hp, sentence] of steps) {
      play.do(action);
      expect([play.ships.c.systems.lift.hp, play.ships.c.hp]).toEqual([lift, hp]);
      expect(play.said).toContain(sentence);
    }
  });

  test('a subsystem takes only as much of a Broadside as the GM says', () => {
    const play = withTender().do({
      type: 'broadside',
      ship: 't',
      target: 'c',
      attempt: { succeeds: true },
      damage: { total: 100 },
      system: 'hull',
      share: 20,
      bonus: 7,
    });
    expect([play.ships.c.systems.hull.hp, play.ships.c.hp]).toEqual([85, 200]);
    expect(play.battle.calls).toEqual({ 'attack:Helios Tender': 7 });
  });

  test.each(['hull', 'lift', 'crew', 'bridge'])(
    'a stopgap for %s restores no HP, and a hit or a repair clears it',
    (system) => {
      for (const next of [hit(system, 1), mend(system, 1)]) {
        const play = cruzado().do(hit(system, 105), {
          type: 'stopgap',
          ship: 'c',
          system,
          holds: true,
        });
        expect(play.ships.c.systems[system]).toMatchObject({ hp: 0, stopgap: true });
        expect(play.ships.c.hp).toBe(195);
        expect(play.do(next).ships.c.systems[system].stopgap).toBe(false);
      }
    },
  );

  test('the note on a subsystem goes when it is sound again', () => {
    const play = cruzado().do(hit('lift', 30), {
      type: 'note',
      id: 'c',
      system: 'lift',
      text: 'Pumps',
    });
    expect(play.battle.notes).toEqual({ 'c:lift': 'Pumps' });
    expect(play.do(mend('lift', 1)).battle.notes).toEqual({});
  });

  test('a refit keeps the damage taken', () => {
    const { ac, topSpeed, broadside, tender } = vessel('Cruzado');
    const play = cruzado().do(hit('lift', 20), {
      type: 'editShip',
      ship: 'c',
      identity: { name: 'Santa Ira', side: 'enemy', hidden: false },
      vessel: { ac, topSpeed, broadside, tender },
      maximums: shares(400),
    });
    expect(play.ships.c).toMatchObject({
      name: 'Santa Ira',
      hp: 380,
      systems: { lift: { hp: 60, max: 80 } },
    });
  });

  test('several of a class are numbered', () => {
    const { ships } = cruzado().ship('d', 'Cruzado').ship('e', 'Cruzado');
    expect(Object.values(ships).map(({ name }) => name)).toEqual([
      'Cruzado',
      'Cruzado 2',
      'Cruzado 3',
    ]);
  });
});

describe('the log', () => {
  const rig = { type: 'stopgap', ship: 'c', system: 'lift', holds: true };
  const deadZone = { type: 'setField', ship: 'c', field: { kind: 'dead-zone', lift: 'prevented' } };
  const hazard = {
    type: 'addClock',
    clock: { name: 'Hum', kind: 'hazard', ship: 'c', cause: 'miscalibration' },
  };
  const end = { type: 'endClock', clock: 'clock-1' };

  test.each([
    [[hit(null, 20), mend(null, 100)], 'Cruzado is repaired by 20. Vessel 280 → 300.'],
    [[hit(null, 274)], 'Cruzado takes 274. Vessel 300 → 26, half or less.'],
    [[hazard, end], 'Hum on Cruzado ends.'],
    [[hazard, { ...end, remedied: true }], 'Hum on Cruzado is resolved: Tune.'],
    [
      [deadZone, hit('lift', 60), rig],
      'Cruzado: Emergency lift is rigged, but the field prevents Lift.',
    ],
    [
      [hit('lift', 60), rig, hit('lift', 5)],
      expect.stringContaining('That ends the emergency lift.'),
    ],
  ])('after %j reads %s', (actions, sentence) => {
    expect(cruzado(900).do(...actions).said).toEqual(sentence);
  });

  test('has no entry for a repair that mends nothing, which is refused with its cause', () => {
    expect(() => cruzado().do(hit('hull', 100), mend(null, 100))).toThrow(
      'Name a damaged subsystem',
    );
    expect(() => cruzado().do(mend('hull', 100))).toThrow('Cruzado has no damage.');
  });
});

describe('losing Lift', () => {
  test('starts a clock, and the ship stays up until the GM gives a rate', () => {
    const play = cruzado(1000).do(hit('lift', 60), { type: 'nextRound' });
    expect(play.ships.c.altitude).toBe(1000);
    const [{ id }] = play.clocks;
    play.do({ type: 'editClock', clock: id, edit: { rate: 400 } });
    expect(play.clocks[0].length - play.clocks[0].filled).toBe(3);
    const heights = [1, 2, 3, 4].map(() => play.do({ type: 'nextRound' }).ships.c.altitude);
    expect(heights).toEqual([600, 200, 0, 0]);
    play.ship('w', 'Wright', 1000).do({ type: 'damage', ship: 'w', system: 'lift', amount: 50 });
    expect(play.said).toContain('at your 400 ft a round');
    expect(play.do({ type: 'nextRound' }).ships.w.altitude).toBe(600);
  });

  test.each([
    ['a repair', mend('lift', 1)],
    ['emergency lift', { type: 'stopgap', ship: 'c', system: 'lift', holds: true }],
  ])('%s ends the descent', (_, remedy) => {
    expect(cruzado(1000).do(hit('lift', 60), remedy).clocks).toEqual([]);
  });

  test('a field that prevents Lift starts the clock and costs no HP', () => {
    const play = cruzado(500).do({
      type: 'setField',
      ship: null,
      field: { kind: 'dead-zone', lift: 'prevented' },
    });
    expect(play.clocks).toMatchObject([{ kind: 'descent', ship: 'c' }]);
    expect(play.ships.c).toMatchObject({ hp: 300, systems: { lift: { hp: 60 } } });
    expect(play.do({ type: 'setField', ship: null, field: null }).clocks).toEqual([]);
  });

  test.each([
    [hit('lift', 60), 'Cruzado has lost Lift while lashed to Helios Tender'],
    [
      { type: 'move', id: 'c', by: 50 },
      'Cruzado has changed altitude while lashed to Helios Tender',
    ],
  ])('a lashed ship gets a warning', (action, warning) => {
    expect(
      withTender().do({ type: 'lash', ships: ['c', 't'], lashed: true }, action).said,
    ).toContain(warning);
  });
});

describe('rounds, criticals and the tender', () => {
  test('a leak drains each round, and a clock announces that it is full', () => {
    const play = cruzado().do(
      { type: 'setLeak', ship: 'c', leak: 60 },
      {
        type: 'addClock',
        clock: { name: 'Storm', kind: 'plain', ship: null, length: 2, perRound: true },
      },
      { type: 'nextRound' },
      { type: 'nextRound' },
    );
    expect(play.said).toBe('Round 3. Cruzado: Reserve 40 → 0, empty. Storm is full!');
  });

  test('smoke is used up by the next Broadside, hit or miss', () => {
    const play = withTender().do({ type: 'critical', ship: 'c', result: 'smoke' });
    expect(play.ships.c.criticals).toEqual(['smoke']);
    expect(
      play.do({ type: 'broadside', ship: 'c', target: 't', attempt: { succeeds: false } }).ships.c
        .criticals,
    ).toEqual([]);
  });

  test('a pressure spike starts the hazard clock, of no invented length, and the next advances it', () => {
    const spike = { type: 'critical', ship: 'c', result: 'pressure' };
    expect(cruzado().do(spike).clocks).toMatchObject([{ kind: 'hazard', filled: 0, length: null }]);
    expect(cruzado().do(spike, spike).clocks).toMatchObject([{ filled: 1 }]);
  });

  test('each service ends only the hazards of its own cause', () => {
    const hazard = (cause) => ({
      type: 'addClock',
      clock: { name: cause, kind: 'hazard', ship: 'c', cause },
    });
    const play = withTender().do(hazard('damage'), hazard('depletion'), hazard('miscalibration'));
    const left = () => play.clocks.map(({ name }) => name);
    play.do({ type: 'recalibrate', tender: 't', ship: 'c' });
    expect(left()).toEqual(['damage', 'depletion']);
    play.do({ type: 'stabiliseContainment', tender: 't', ship: 'c' });
    expect(left()).toEqual(['depletion']);
  });

  test('a transfer moves only what there is room for', () => {
    const play = withTender().do(
      { type: 'deplete', ship: 'c', amount: 30 },
      { type: 'transferReserve', tender: 't', ship: 'c', amount: 50 },
    );
    expect([play.ships.t.reserve, play.ships.c.reserve]).toEqual([70, 100]);
  });
});

test('a ship comes into the next battle as it stands, with its notes and clocks', () => {
  const { battle, ships } = cruzado(800).do(hit('lift', 60), {
    type: 'note',
    id: 'c',
    system: 'lift',
    text: 'Pumps',
  });
  const next = new Play().do({ type: 'bringShip', id: 'n', packed: packShip(battle, ships.c) });
  expect(next.ships.n).toEqual({ ...ships.c, id: 'n' });
  expect(next.battle.notes).toEqual({ 'n:lift': 'Pumps' });
  expect(next.clocks).toMatchObject([{ kind: 'descent', ship: 'n' }]);
});

test.each([
  [{ type: 'identify', id: 'c', name: 'x'.repeat(121) }, 'at most 120 characters'],
  [{ type: 'identify', id: 'c', name: ' ' }, 'cannot be empty'],
  [{ type: 'note', id: 'c', text: 'x'.repeat(10_001) }, 'at most 10,000 characters'],
  [{ type: 'move', id: 'c', to: 1_000_000 }, 'up to 999,999'],
  [{ type: 'addShip', id: 'x', vessel: { ...vessel('Wright'), hp: 9 } }, 'at least 10 HP'],
  [
    { type: 'editShip', ship: 'c', identity: {}, vessel: {}, maximums: bySubsystem(() => 1) },
    'at least 10 HP',
  ],
  [{ type: 'damage', ship: 'gone', system: null, amount: 1 }, 'has left the battle'],
])('past a limit, an action is refused by name (%#)', (action, problem) => {
  expect(() => cruzado().do(action)).toThrow(problem);
});

test('a battle holds 200 combatants and no more', () => {
  const play = new Play();
  for (let n = 0; n < 200; n++) play.do({ type: 'addShip', id: `s${n}`, vessel: vessel('Wright') });
  expect(() => play.ship('more', 'Wright')).toThrow('at most 200');
});
