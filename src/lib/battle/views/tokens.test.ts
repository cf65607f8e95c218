import { expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { combatants } from '../lookup';
import { tokens } from './tokens';

const all = ({ battle }) => tokens(battle, combatants(battle));
const written = (play) =>
  Object.values(all(play)).map(({ letters, number }) => letters + (number ?? ''));

function joined(side, ...names) {
  const play = new Play();
  for (const [index, name] of names.entries()) {
    const id = `c${index}`;
    play.do({ type: 'addCreatures', creatures: [{ id, name, stats: stats() }] });
    play.do({ type: 'identify', id, side });
  }
  return play;
}

test.each([
  ['enemy', ['Adult Blue Dragon', 'Vampire, Bat Form', 'Gnome (Deep)'], ['D', 'V', 'G']],
  ['party', ['Ser Aldric', 'Borin Ironfist', 'élodie'], ['A', 'B', 'É']],
  ['party', ['Kree', 'Kestrel', 'Kell', 'K'], ['K', 'Ke', 'Kl', 'Ka']],
  ['enemy', ['Wyvern', 'Wight', 'Wyvern'], ['W1', 'W2', 'Wi']],
  ['enemy', ['🐉', '龍王'], ['🐉', '龍']],
])('on the %s side, %j have the tokens %j', (side, names, expected) => {
  expect(written(joined(side, ...names))).toEqual(expected);
});

test('the last of a crowd keeps its number', () => {
  const play = joined('enemy', 'Imp', 'Imp').do({ type: 'remove', id: 'c0' });
  expect(written(play)).toEqual(['I2']);
});

test('a rider’s token shows the danger of its mount’s fall', () => {
  const play = new Play()
    .creature('roc', DRAGON, 900)
    .creature('hero', stats({ fly: 0 }))
    .do({ type: 'ride', creature: 'hero', mount: 'roc' });
  expect(all(play).hero.state).toBe('well');
  expect(all(play.do({ type: 'makeFall', creature: 'roc' })).hero.state).toBe('danger');
});
