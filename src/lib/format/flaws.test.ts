import fc from 'fast-check';
import { expect, test } from 'vitest';
import { crowdedSky, games, randomAction } from '../../../tests/support/random-actions';
import { decide } from '$lib/battle/decide';
import { flawIn } from './flaws';

test('no action leaves a battle that storage would refuse', () => {
  const flaws = fc.sample(games, { seed: 11, numRuns: 100 }).flatMap((game) => {
    let battle = crowdedSky();
    return game.flatMap((numbers, index) => {
      const decided = decide(battle, randomAction(battle, numbers, `new${index}`));
      if (decided.ok) battle = decided.value.battle;
      return flawIn(battle) ?? [];
    });
  });
  expect(flaws).toEqual([]);
}, 60_000);
