import { expect, test } from 'vitest';
import { Play, stats } from '../../../../tests/support/play';
import { landingChoices } from '../views/landing-choices';
import { landingOutcome } from '../views/previews';
import { landingDamage } from './landing-damage';

const walker = stats({ fly: 0, hp: 200 });
const landed = (height = 300) =>
  new Play()
    .creature('monk', walker, height)
    .creature('page', walker, height)
    .do({ type: 'nextRound' });
const prompts = (play) => Object.keys(play.battle.prompts).sort();

test.each([
  [{}, 80],
  [{ reaction: 'slow-fall', monkLevel: 12, resistant: true }, 170],
  [{ reaction: 'water' }, 140],
  [{ onto: 'large' }, 140],
])(
  '120 damage with %j leaves %i HP, and another who shares the roll takes it all',
  (reductions, hp) => {
    const play = landed();
    play.do({ type: 'takeLanding', prompts: prompts(play), damage: { total: 120 }, reductions });
    expect([play.creatures.monk.hp, play.creatures.page.hp]).toEqual([hp, 80]);
  },
);

test('a roll that several share is logged once', () => {
  const play = landed(30);
  expect(landingChoices(play.battle, play.prompt('landing')).alike).toMatchObject([
    { name: 'monk' },
  ]);
  play.do({ type: 'takeLanding', prompts: prompts(play), damage: { faces: [1, 2, 6] } });
  expect(play.rolls).toEqual([{ dice: '3d6', total: 9, faces: [1, 2, 6] }]);
  expect(play.creatures.page.hp).toBe(191);
});

test('the one below takes its half before the faller’s reductions', () => {
  const play = landed();
  const table = { ...play.battle.scene.rules, units: 'imperial' };
  const { value } = landingDamage(play.battle, play.prompt('landing'), table, {
    onto: 'large',
    resistant: true,
  });
  expect(landingOutcome(value, 70, 'HP')).toBe('Takes 17. HP\nThe one below takes 35');
});
