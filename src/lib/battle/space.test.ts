import { expect, test } from 'vitest';
import { Play, stats } from '../../../tests/support/play';
import { decksBelow, everyoneBelow, heightAbove, heightBetween, nearestTo } from './space';

const play = new Play()
  .ship('low', 'Cruzado', 200)
  .ship('high', 'Cruzado', 900)
  .creature('roc', stats(), 500)
  .creature('imp', stats(), 850)
  .creature('owl', stats(), 450)
  .creature('marine', stats({ fly: 0 }), 0, 'low');
const { roc, imp } = play.creatures;
const ids = (all) => all.map(({ id }) => id);

test('height between two is the same both ways, and height above is never negative', () => {
  expect([heightBetween(roc, imp), heightBetween(imp, roc)]).toEqual([350, 350]);
  expect([heightAbove(imp, roc), heightAbove(roc, imp), heightAbove(roc)]).toEqual([350, 0, 500]);
});

test('what is below comes highest first, and a deck at its own height counts', () => {
  expect(ids(everyoneBelow(play.battle, roc))).toEqual(['owl', 'low', 'marine']);
  expect(ids(decksBelow(play.battle, 900))).toEqual(['high', 'low']);
  expect(ids(decksBelow(play.battle, 199))).toEqual([]);
});

test('the nearest creature may be above or below', () => {
  expect(ids(nearestTo(play.battle, roc))).toEqual(['owl', 'marine', 'imp']);
});
