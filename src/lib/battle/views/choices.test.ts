import { expect, test } from 'vitest';
import { Play, stats } from '../../../../tests/support/play';
import { DEFAULT_TABLE } from '$lib/rules/settings';
import { conditionChoices, moveChoices } from './choices';
import { duePrompts, repliesTo } from './due';
import { altitudeChange } from './previews';

test.each([
  ['a flyer', {}, 'stops flight'],
  ['one that hovers', { hover: true }, ''],
  ['a walker', { fly: 0 }, ''],
  ['one that is immune', { immunities: ['paralyzed'] }, 'immune'],
])('beside Paralyzed, for %s', (_, given, remark) => {
  const { battle } = new Play().creature('it', stats(given));
  expect(conditionChoices(battle, battle.creatures.it, DEFAULT_TABLE)).toContainEqual({
    condition: 'paralyzed',
    has: false,
    remark,
  });
});

test.each([
  [60, 0, { state: 'canTakeOff' }],
  [0, 0, { state: 'cannotFly' }],
  [0, 900, { state: 'falling' }],
  [60, 900, { state: 'flying', decks: [{ id: 'c' }, { id: 'b' }] }],
])('with fly %i at %i ft', (fly, altitude, choices) => {
  const play = new Play().creature('it', stats({ fly }), altitude);
  for (const [id, height] of Object.entries({ a: 100, b: 200, c: 300, d: 1000 })) {
    play.ship(id, 'Cruzado', height);
  }
  expect(moveChoices(play.battle, play.creatures.it, DEFAULT_TABLE)).toMatchObject(choices);
});

test('a faller that descends past its deck is shown to stop on it', () => {
  const play = new Play().ship('ship', 'Cruzado', 300).creature('it', stats({ fly: 0 }), 900);
  const before = play.do({ type: 'fallOnto', creature: 'it', onto: 'ship' }).battle;
  play.do({ type: 'move', id: 'it', by: -800 });
  expect(altitudeChange(before, play.battle, 'it', 'imperial')).toBe('900 ft → 300 ft');
});

test('a landing comes before the death save and the end-of-turn save of the same turn', () => {
  const play = new Play()
    .add('hero', { stats: stats(), side: 'party' }, 300)
    .do({ type: 'addCondition', creature: 'hero', condition: 'poisoned', lasts: { kind: 'save' } })
    .do({ type: 'hurt', creature: 'hero', amount: 100 })
    .next();
  expect(duePrompts(play.battle).map(({ kind }) => kind)).toEqual(['landing', 'deathSave', 'save']);
});

test('a landing comes before a newer stall check, and its average is one tap', () => {
  const play = new Play({ minimumSpeed: true })
    .creature('page', stats({ fly: 0 }), 40)
    .creature('roc', stats({ size: 'huge' }), 500)
    .next(2);
  const [landing, stall] = duePrompts(play.battle);
  const replies = (prompt) => repliesTo(play.battle, prompt, 'imperial');
  expect(replies(stall).map(({ name }) => name)).toEqual(['Roll', 'Flies on', 'Stalls']);
  expect(replies(landing).map(({ name }) => name)).toEqual(['Roll', 'Average 14', 'Give damage']);
  expect(play.do(replies(landing)[1].action).creatures.page.hp).toBe(86);
});
