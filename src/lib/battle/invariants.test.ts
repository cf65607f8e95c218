import fc from 'fast-check';
import * as v from 'valibot';
import { expect, test } from 'vitest';
import { crowdedSky, games, randomAction } from '../../../tests/support/random-actions';
import { RATES } from '$lib/rules/descent';
import { Battle } from './battle';
import { apply, reverse } from './changes';
import { decide } from './decide';
import { pose } from './sky/questions';
import { survey } from './sky/survey';

/** Every action that was accepted, in a few hundred seeded games, with the battle on either side. */
const played = fc.sample(games, { seed: 20_270_102, numRuns: 200 }).map((game) => {
  let battle = crowdedSky();
  return game.flatMap((numbers, index) => {
    const action = randomAction(battle, numbers, `new${index}`);
    const decided = decide(battle, action);
    if (!decided.ok) return [];
    const before = battle;
    battle = decided.value.battle;
    return { action, before, after: battle, changes: decided.value.changes };
  });
});
const steps = played.flat();

/** Fails with the first step for which `holds` is false, and if there was nothing to check. */
function always(holds, ...types) {
  const checked = steps.filter(({ action }) => types.length === 0 || types.includes(action.type));
  expect(checked.length).toBeGreaterThan(10);
  expect(checked.find((step) => !holds(step))).toBeUndefined();
}

const ships = (battle) => Object.values(battle.ships);
const flyers = (battle) => Object.values(battle.flyers);
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const same = (before, after, of) =>
  JSON.stringify(ships(before).map(of)) === JSON.stringify(ships(after).map(of));
const hitPoints = ({ hp, systems }) => [hp, Object.values(systems).map((gauge) => gauge.hp)];
const stock = ({ reserve, depleted }) => [reserve, depleted];
const tuning = ({ miscalibrated }) => miscalibrated;

test('every action is played in these games', () => {
  const files = import.meta.glob('./**/*-actions.ts', { eager: true });
  const types = Object.values(files).flatMap(Object.keys);
  expect([...new Set(steps.map(({ action }) => action.type))].sort()).toEqual(types.sort());
});

test('HP and Reserve stay in bounds, and vessel HP within the sum of its subsystems', () => {
  always(({ after }) =>
    ships(after).every(({ hp, systems, reserve }) => {
      const gauges = Object.values(systems);
      const inBounds = gauges.every((gauge) => gauge.hp >= 0 && gauge.hp <= gauge.max);
      return (
        inBounds &&
        hp >= 0 &&
        hp <= sum(gauges.map((gauge) => gauge.hp)) &&
        reserve >= 0 &&
        reserve <= 100
      );
    }),
  );
});

test('no remedy does another’s work, and a field costs no HP', () => {
  const leaves =
    (...kinds) =>
    ({ before, after }) =>
      kinds.every((of) => same(before, after, of));
  always(leaves(stock, tuning), 'repair', 'tenderRepair', 'damage', 'broadside');
  always(leaves(hitPoints, tuning), 'resupply', 'transferReserve', 'deplete');
  always(
    leaves(hitPoints, stock),
    'recalibrate',
    'stabiliseContainment',
    'endClock',
    'setField',
    'stopgap',
    'critical',
  );
  always(
    (step) => leaves(hitPoints, step.action.trouble === 'depleted' ? tuning : stock)(step),
    'mend',
  );
});

test('a transfer conserves Reserve', () => {
  const total = (battle) => sum(ships(battle).map(({ reserve }) => reserve));
  always(({ before, after }) => total(before) === total(after), 'transferReserve');
});

test('nobody goes below ground, or is left falling on it', () => {
  always(({ after }) =>
    flyers(after).every(({ altitude, fall }) => (fall ? altitude > 0 : altitude >= 0)),
  );
});

test('a pair, a rider and a crew stay together', () => {
  always(({ after }) =>
    flyers(after).every(
      ({ on, altitude }) =>
        !on || (after.flyers[on.id] ?? after.ships[on.id]).altitude === altitude,
    ),
  );
});

test('nobody drops twice on one turn', () => {
  const droppedOnce = ({ before, after }) =>
    flyers(before).every(({ id, altitude, fall }) => {
      const most = RATES[before.scene.rules.fallRate].feet;
      return !fall || altitude - after.flyers[id].altitude <= most;
    });
  always(droppedOnce, 'nextTurn', 'takeTurn', 'endTurn');
  const again = ({ before, after }) =>
    flyers(before).some(
      ({ id, altitude, fall }) =>
        fall?.dropped === before.scene.tick && after.flyers[id].altitude < altitude,
    );
  always((step) => !again(step), 'endTurn');
});

test('no HP is taken unasked', () => {
  always(
    ({ before, after }) => flyers(before).every(({ id, hp }) => after.flyers[id].hp === hp),
    'nextTurn',
    'takeTurn',
    'answer',
    'waveOff',
  );
});

test('every battle can be stored and described', () => {
  always(({ after }) => {
    const words = [
      survey(after, { ...after.scene.rules, units: 'metric' }),
      Object.values(after.prompts).map((prompt) => pose(after, prompt, 'metric')),
    ];
    return v.is(Battle, after) && !/undefined|NaN|Infinity|null\./.test(JSON.stringify(words));
  });
});

test('undoing everything and redoing it gives back both ends exactly', () => {
  for (const game of played) {
    const [start, end] = [game[0].before, game.at(-1).after];
    const undone = game.reduceRight((battle, { changes }) => apply(battle, reverse(changes)), end);
    expect(undone).toEqual(start);
    expect(game.reduce((battle, { changes }) => apply(battle, changes), undone)).toEqual(end);
  }
});
