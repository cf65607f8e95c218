import { expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { table } from '../../../../tests/support/rulings';
import { notices } from './commands';
import { creatureMenu } from './creature-menu';

const menu = (play, id) => creatureMenu(play.battle, play.creatures[id]).map(({ name }) => name);
const pair = () => new Play().creature('roc', DRAGON, 900).creature('hero', stats({ fly: 0 }));
const ride = { type: 'ride', creature: 'hero', mount: 'roc' };
const fall = { type: 'makeFall', creature: 'roc' };

test.each([
  ['a flyer', 'roc', [], 'Take its turn, Dive, Grapple, Ride or board, Rename or edit, Remove'],
  [
    'one that is acting',
    'roc',
    [{ type: 'nextTurn' }],
    'Dive, Grapple, Ride or board, Rename or edit, Remove, Note',
  ],
  ['a walker', 'hero', [], 'Take its turn, Grapple, Ride or board, Rename or edit, Remove, Note'],
  [
    'a rider',
    'hero',
    [ride],
    'Dismount, Take its turn, Grapple, Ride or board, Rename or edit, Remove',
  ],
  [
    'one that is hidden',
    'roc',
    [{ type: 'setHidden', ids: ['roc'], hidden: true }],
    'Show to players, Take its turn, Dive, Grapple, Ride or board, Rename or edit',
  ],
  [
    'the dead',
    'hero',
    [{ type: 'setLife', creature: 'hero', to: 'dead' }],
    'Only knocked out, Alive again, Rename or edit, Remove, Note, Keep aloft',
  ],
])('the menu of %s starts with what fits the moment', (_, id, actions, expected) => {
  const firstSix = menu(pair().do(...actions), id).slice(0, 6);
  expect(firstSix.join(', ')).toBe(expected);
});

test('one alone on the ground is offered nothing that needs height or company', () => {
  expect(menu(new Play().creature('roc', DRAGON, 0), 'roc').join()).not.toMatch(
    /Dive|Grapple|Ride|Drop|fall/,
  );
});

test('a faller has feather fall on its card until it is cast, and then its end in the menu', () => {
  const play = pair().do(fall);
  const onCard = () => notices(play.battle, play.creatures.roc, table(), 'It falls.')[0].commands;
  expect(onCard().map(({ name }) => name)).toEqual(['Feather fall', 'Change the fall']);
  expect(menu(play, 'roc').join()).not.toMatch(/Dive|fall/);
  play.do(onCard()[0].action);
  expect(onCard().map(({ name }) => name)).toEqual(['Change the fall']);
  expect(menu(play, 'roc')[0]).toBe('End feather fall');
});
