import * as v from 'valibot';
import { expect, test } from 'vitest';
import { always, played, steps } from '../../../tests/support/random-battles';
import { Battle } from './battle';
import { apply, reverse } from './changes';
import { promptView } from './views/prompts';
import { creatureRows } from './views/creature-rows';

const ships = (battle) => Object.values(battle.ships);
const creatures = (battle) => Object.values(battle.creatures);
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
    creatures(after).every(({ altitude, fall }) => (fall ? altitude > 0 : altitude >= 0)),
  );
});

test('a pair, a rider and a crew stay together', () => {
  always(({ after }) =>
    creatures(after).every(
      ({ on, altitude }) =>
        !on || (after.creatures[on.id] ?? after.ships[on.id]).altitude === altitude,
    ),
  );
});

test('no two have one name', () => {
  always(({ after }) => {
    const names = [...ships(after), ...creatures(after)].map(({ name }) => name);
    return new Set(names).size === names.length;
  });
});

test('no HP is taken unasked', () => {
  always(
    ({ before, after }) => creatures(before).every(({ id, hp }) => after.creatures[id].hp === hp),
    'addEffect',
    'nextTurn',
    'takeTurn',
    'answer',
    'waveOff',
  );
});

test('every battle can be stored and described', () => {
  always(({ after }) => {
    const words = [
      creatureRows(after, { ...after.scene.rules, units: 'metric' }),
      Object.values(after.prompts).map((prompt) => promptView(after, prompt, 'metric')),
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
