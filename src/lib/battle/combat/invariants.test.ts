import { expect, test } from 'vitest';
import { always, steps } from '../../../../tests/support/random-battles';

const creatures = (battle) => Object.values(battle.creatures);
const isDead = (creature) => creature?.down?.kind === 'dead';
const everyone =
  (holds) =>
  ({ after }) =>
    creatures(after).every((creature) => holds(creature, after));

test('these games have deaths, dying characters, temporary HP and lairs', () => {
  const count = (holds) => steps.filter(({ after }) => creatures(after).some(holds)).length;
  expect(count(isDead)).toBeGreaterThan(100);
  expect(count(({ down }) => down?.failures > 0)).toBeGreaterThan(20);
  expect(count(({ temp }) => temp > 0)).toBeGreaterThan(100);
  expect(steps.filter(({ after }) => after.scene.turn?.lair).length).toBeGreaterThan(5);
});

test('HP stay within their maximum, and whoever is down has none', () => {
  always(
    everyone(({ hp, down, statBlock }, { statBlocks }) =>
      down ? !hp : hp === null || hp <= statBlocks[statBlock].stats.hp,
    ),
  );
});

test('the dying have fewer than three successes and three failures', () => {
  always(
    everyone(({ down }) => down?.kind !== 'dying' || Math.max(down.successes, down.failures) < 3),
  );
});

test('nobody dies but by a tap that shows it first', () => {
  const SHOWN = [
    'hurt',
    'attack',
    'callSave',
    'dropObject',
    'deathSave',
    'setLife',
    'setExhaustion',
  ];
  always(({ action, before, after }) => {
    const died = creatures(after).filter((one) => isDead(one) && !isDead(before.creatures[one.id]));
    const isMonster = ({ role, side }) => (role ? role === 'monster' : side !== 'party');
    const asked = action.type === 'answer' && before.prompts[action.prompt].kind === 'down';
    const landed = action.type === 'takeLanding' && died.every(isMonster);
    return died.length === 0 || SHOWN.includes(action.type) || asked || landed;
  });
});

test('the dead are asked nothing, hold nobody and concentrate on nothing', () => {
  always(
    everyone(
      (one, battle) =>
        !isDead(one) ||
        (Object.values(battle.prompts).every(({ creature }) => creature !== one.id) &&
          creatures(battle).every(
            ({ on, effects }) =>
              !(on?.kind === 'held' && on.id === one.id) &&
              effects.every(({ caster }) => caster !== one.id),
          )),
    ),
  );
});

test('a caster concentrates on one effect at a time', () => {
  always(
    everyone(({ id }, battle) => {
      const held = creatures(battle).flatMap(({ effects }) =>
        effects.filter(({ caster }) => caster === id),
      );
      return new Set(held.map(({ name }) => name)).size <= 1;
    }),
  );
});

test('every stat block has a creature, and no hit or save logs one', () => {
  always(({ after }) => {
    const used = new Set(creatures(after).map(({ statBlock }) => statBlock));
    return [...used].sort().join() === Object.keys(after.statBlocks).sort().join();
  });
  always(
    ({ changes }) => changes.every(({ kind }) => kind !== 'statBlocks'),
    'attack',
    'callSave',
    'hurt',
  );
});

test('a miss costs its target nothing', () => {
  always(
    ({ action: { target }, before, after, text }) =>
      !/ misses /.test(text) || after.creatures[target].hp === before.creatures[target].hp,
    'attack',
  );
});
