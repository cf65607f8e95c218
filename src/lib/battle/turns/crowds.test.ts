import { expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import type { Action } from '../decide';

const marines = (rules = {}) =>
  new Play(rules).ship('ship', 'Cruzado', 5000).do({
    type: 'addFlyers',
    creatures: ['a', 'b', 'c'].map((id) => ({ id, name: 'Marine', stats: stats() })),
    aboard: 'ship',
  });

/** Whose turns make up the first round. */
function round(play: Play) {
  const turns: string[] = [];
  while (play.next().battle.scene.round === 1) turns.push(play.battle.scene.turn!.of);
  return turns.join(' ');
}

test('three marines act on one turn, round after round', () => {
  const play = marines();
  expect(round(play)).toBe('ship a');
  expect(play.next().said).toBe('Marine’s turn. With it: Marine 2 and Marine 3.');
  expect(play.do({ type: 'remove', id: 'ship' }).next().battle.scene).toMatchObject({
    round: 3,
    turn: { of: 'a' },
  });
});

test.each<[string, Action[]]>([
  [
    'a save to make',
    [{ type: 'addCondition', flyer: 'b', condition: 'poisoned', lasts: { kind: 'save' } }],
  ],
  [
    'a condition waiting on its turn',
    [
      {
        type: 'addCondition',
        flyer: 'c',
        condition: 'blinded',
        lasts: { kind: 'turn', edge: 'end', of: 'b' },
      },
    ],
  ],
  [
    'a fall',
    [
      { type: 'overboard', flyers: ['b'] },
      { type: 'makeFall', flyer: 'b' },
    ],
  ],
  ['feather fall running out', [{ type: 'featherFall', flyer: 'b' }]],
  ['a gap', [{ type: 'setGap', flyer: 'b', gap: 2 }]],
  ['a stall check', [{ type: 'move', id: 'b', by: 10 }]],
  ['its own initiative', [{ type: 'setInitiative', scores: { ship: 9, a: 5, b: 1, c: 5 } }]],
])('a marine with %s takes its own turn', (what, actions) => {
  expect(round(marines({ minimumSpeed: what === 'a stall check' }).do(...actions))).toBe(
    'ship a b',
  );
});

test('when the first is removed on their turn, the rest still act', () => {
  expect(marines().next(2).do({ type: 'remove', id: 'a' }).battle.scene.turn?.of).toBe('b');
});

test('two dragons added one at a time each take a turn', () => {
  const add = (id): Action => ({
    type: 'addFlyers',
    creatures: [{ id, name: 'Dragon', stats: DRAGON }],
  });
  expect(round(new Play().do(add('a'), add('b')))).toBe('a b');
});
