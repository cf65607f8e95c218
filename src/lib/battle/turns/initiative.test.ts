import { expect, test } from 'vitest';
import { Play, stats } from '../../../../tests/support/play';
import { initiativeLines, nextToRoll, rollInitiative, withCrowds } from './initiative';

const nimble = stats({ abilities: { ...stats().abilities, dex: 17 } });
const table = () =>
  new Play()
    .ship('ship', 'Cruzado', 500)
    .creature('hero', stats(), 500)
    .do({
      type: 'addCreatures',
      creatures: ['h1', 'h2', 'h3'].map((id) => ({ id, name: 'Harpy', stats: nimble })),
    });
const BLANK = { ship: null, hero: null, h1: null, h2: null, h3: null };

test('the blanks are rolled with Dexterity, once for a crowd, and a typed score stays', () => {
  const lines = initiativeLines(table().battle);
  const blank = nextToRoll(lines, { ...BLANK, hero: 4 });
  expect(rollInitiative(blank, () => 10)).toEqual({ ship: 10, h1: 13 });
});

test('the monsters are rolled first, and the party only by a second tap', () => {
  const lines = initiativeLines(table().do({ type: 'identify', id: 'hero', side: 'party' }).battle);
  const next = (entered) => nextToRoll(lines, { ...BLANK, ...entered }).map(({ id }) => id);
  expect([next({}), next({ ship: 3, h1: 9 })]).toEqual([['ship', 'h1'], ['hero']]);
});

test('one of a crowd shares its leader’s score unless it is given its own', () => {
  const play = table();
  const scores = withCrowds(initiativeLines(play.battle), { ...BLANK, h1: 12, h3: 5 });
  expect(scores).toEqual({ ship: null, hero: null, h1: 12, h2: 12, h3: 5 });

  play.do({ type: 'setInitiative', scores });
  const shown = initiativeLines(play.battle).map(({ id, score }) => [id, score]);
  expect(Object.fromEntries(shown)).toEqual({ ...BLANK, h1: 12, h3: 5 });
});
