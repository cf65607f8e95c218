import { expect, test } from 'vitest';
import { STORM_DRAKE } from '../../../../tests/support/blocks';
import { Play, stats } from '../../../../tests/support/play';
import { DEFAULT_TABLE } from '$lib/rules/settings';
import { creatureRows } from '../views/creature-rows';
import { promptView } from '../views/prompts';
import { conditionsOf } from './effect';

const sky = (rules = {}, given = {}) =>
  new Play(rules)
    .creature('mage', stats({ fly: 0, walk: 30 }))
    .creature('roc', stats({ abilities: { ...stats().abilities, wis: 14 }, ...given }), 5000)
    .creature('page', stats({ fly: 0, walk: 25 }));
const cast = (name, ...targets) => ({ type: 'addEffect', name, targets, by: 'mage', dc: 15 });
const rounds = (count) => Array(count).fill({ type: 'nextRound' });
const hurt = (creature) => ({ type: 'hurt', creature, amount: 1 });
const names = (play, id) => play.creatures[id].effects.map(({ name }) => name);
const row = (play, id) => creatureRows(play.battle, DEFAULT_TABLE)[id];

test.each([
  ['Hold monster', '2014', ['paralyzed'], true],
  ['Hypnotic pattern', '2014', ['charmed', 'incapacitated'], true],
  ['Hideous laughter', '2014', ['prone', 'incapacitated'], true],
  ['Sleep', '2014', ['unconscious'], true],
  ['Sleep', '2024', ['incapacitated'], true],
  ['Web', '2014', ['restrained'], true],
  ['Stunning strike', '2014', ['stunned'], true],
  ['Bless', '2014', [], false],
  ['poisoned', '2014', ['poisoned'], false],
])('%s in %s gives %j, and drops a flyer: %s', (name, edition, conditions, falls) => {
  const { roc } = sky({ edition }).do(cast(name, 'roc')).creatures;
  expect([conditionsOf(roc), roc.fall !== null]).toEqual([conditions, falls]);
});

test.each([
  ['Fly', '2014', 'Fly 60 ft'],
  ['Gaseous form', '2014', 'Fly 10 ft'],
  ['Winged boots', '2014', 'Fly 25 ft'],
  ['Winged boots', '2024', 'Fly 30 ft'],
  ['Wings of flying', '2014', 'Fly 60 ft'],
])('%s in %s gives %s', (name, edition, movement) => {
  expect(row(sky({ edition }).do(cast(name, 'page')), 'page').movement).toBe(movement);
});

test('a caster’s DC is remembered, but not a net’s', () => {
  expect(sky().do(cast('Net', 'roc')).battle.calls).toEqual({});
  expect(sky().do(cast('Hold monster', 'roc')).battle.calls).toEqual({ 'dc:mage': 15 });
});

test('gaseous form slows one that has wings', () => {
  expect(row(sky().do(cast('Gaseous form', 'roc')), 'roc').movement).toBe('Fly 10 ft');
});

test('hold monster asks for a Wisdom save each turn, and ends after a minute', () => {
  const play = sky({}, { hover: true }).next().do(cast('Hold monster', 'roc')).next();
  expect(promptView(play.battle, play.prompt('save'), 'imperial')).toMatchObject({
    text: 'end-of-turn save, hold monster, Wisdom DC 15',
    odds: '+2, 40%',
  });
  expect(names(play.next(28), 'roc')).toEqual(['Hold monster']);
  expect(names(play.next(), 'roc')).toEqual([]);
});

test('a second spell ends the first for all its targets, and one that it held up falls', () => {
  const play = sky().do(cast('Fly', 'mage', 'page'), { type: 'move', id: 'page', to: 900 });
  play.do(cast('Hold monster', 'roc'));
  expect([names(play, 'mage'), names(play, 'page')]).toEqual([[], []]);
  expect(play.creatures.page.fall).not.toBeNull();
  expect(row(play, 'mage').tags).toMatchObject([{ text: 'Concentrating on Hold monster' }]);
});

test('one casting can be put on its targets one at a time', () => {
  const play = sky().next().do(cast('Fly', 'mage'), cast('Fly', 'page'));
  expect([names(play, 'mage'), names(play, 'page')]).toEqual([['Fly'], ['Fly']]);
});

test('damage ends a hypnotic pattern for that one alone, and it catches itself', () => {
  const play = sky().do(cast('Hypnotic pattern', 'roc', 'page'), hurt('roc'));
  expect([play.creatures.roc.fall, names(play, 'page')]).toEqual([null, ['Hypnotic pattern']]);
});

test('the laughing cannot right themselves, save with advantage when hurt, and are left prone', () => {
  const play = sky().do(cast('Hideous laughter', 'roc')).next(2);
  expect(play.due).toEqual(['roc save']);
  play.do(hurt('roc'));
  expect(promptView(play.battle, play.prompt('save'), 'imperial').check.edge).toBe('advantage');
  expect([names(play.answer('save', true), 'roc'), play.due]).toEqual([['Prone'], []]);
});

test('the GM’s ending of Prone ends the laughter, and leaves it upright', () => {
  const upright = { type: 'endCondition', creature: 'page', condition: 'prone' };
  expect(names(sky().do(cast('Hideous laughter', 'page'), upright), 'page')).toEqual([]);
});

test('in 2024, sleep deepens on a second failed save, and gives no third', () => {
  const play = sky({ edition: '2024' }).do(cast('Sleep', 'page')).next(3).answer('save', false);
  expect([conditionsOf(play.creatures.page), play.next(3).due]).toEqual([['unconscious'], []]);
});

test.each([
  ['2014', 4],
  ['2024', 3],
])('in %s a stunning strike is over after %i more turns', (edition, turns) => {
  const play = sky({ edition }).next().do(cast('Stunning strike', 'page'));
  expect(names(play.next(turns - 1), 'page')).toEqual(['Stunning strike']);
  expect(names(play.next(), 'page')).toEqual([]);
});

test.each([
  ['Levitate', 140],
  ['Winged boots', 170],
])('when %s ends at 200 ft, it floats to %i ft, and lands unhurt', (name, altitude) => {
  const play = sky({ fallRate: 'instant' }).do(cast(name, 'page'), {
    type: 'move',
    id: 'page',
    to: 200,
  });
  play.do({ type: 'endEffect', creature: 'page', name }, ...rounds(1));
  expect(play.creatures.page.altitude).toBe(altitude);
  expect(play.do(...rounds(6)).creatures.page).toMatchObject({ altitude: 0, effects: [] });
  expect(play.due).toEqual([]);
});

test('earthbind brings down even one that hovers, 60 ft a round, until it ends', () => {
  const play = sky({}, { hover: true }).do(cast('Earthbind', 'roc'), ...rounds(12));
  expect(play.creatures.roc).toMatchObject({ altitude: 4400, fall: null, effects: [] });
});

test('exhaustion slows a flyer by its level, and the sixth is death', () => {
  const tire = (level) => sky().do({ type: 'setExhaustion', creature: 'roc', level });
  expect([1, 2, 6].map((level) => row(tire(level), 'roc').movement)).toEqual([
    'Fly 60 ft',
    'Fly 30 ft',
    'Falling',
  ]);
  expect(tire(6).creatures.roc.down).toEqual({ kind: 'dead' });
});

test.each([
  [[13, 1], []],
  [[12, 20], ['Hold monster']],
])('a first save of %j, at Wisdom +2 against DC 15, leaves %j', (faces, effects) => {
  const play = sky().do({ ...cast('Hold monster', 'roc'), saves: { roc: faces } });
  expect([names(play, 'roc'), play.rolls.length]).toEqual([effects, 1]);
});

test('Legendary Resistance keeps a spell off, and its caster has still let go of the last', () => {
  const play = sky().add('drake', { stats: stats(), text: STORM_DRAKE }).do(cast('Fly', 'page'));
  play.do({ ...cast('Hold monster', 'drake'), legendary: ['drake'] });
  expect([names(play, 'drake'), names(play, 'page')]).toEqual([[], []]);
  expect(play.creatures.drake.spent).toEqual([{ name: 'Legendary Resistance', count: 1 }]);
});

test('an effect that is typed says how long it will last', () => {
  const bless = {
    ...cast('Bless', 'page'),
    concentration: true,
    lasts: { kind: 'rounds', rounds: 10 },
  };
  expect(sky().do(bless).said).toBe('mage casts Bless on page, to round 11.');
});
