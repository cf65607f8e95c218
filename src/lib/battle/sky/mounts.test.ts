import { expect, test } from 'vitest';
import { Play, stats } from '../../../../tests/support/play';

const mounted = (rules = {}, how = {}) =>
  new Play(rules)
    .add('griffon', { stats: stats({ size: 'large', str: 18 }), side: 'party' }, 900)
    .creature('harpy', stats(), 900)
    .add('knight', { stats: stats({ fly: 0 }), side: 'party' })
    .do({ type: 'ride', creature: 'knight', mount: 'griffon', ...how });
const afflict = (creature, condition) => ({ type: 'addCondition', creature, condition });
const rides = (play) => play.creatures.knight.on?.kind === 'mount';

test.each([
  ['2014', afflict('knight', 'prone'), 'saves'],
  ['2014', afflict('knight', 'unconscious'), 'comes off'],
  ['2014', { type: 'hurt', creature: 'knight', amount: 100 }, 'comes off'],
  ['2014', afflict('knight', 'paralyzed'), 'stays'],
  ['2014', afflict('griffon', 'prone'), 'comes off'],
  ['2024', afflict('griffon', 'prone'), 'saves'],
  ['2014', afflict('griffon', 'paralyzed'), 'stays'],
  ['2014', { type: 'shoveMount', creature: 'griffon' }, 'saves'],
  ['2014', { type: 'grapple', creature: 'harpy', target: 'griffon' }, 'saves'],
])('in %s, after %j, the rider %s', (edition, action, result) => {
  const play = mounted({ edition }).do(action);
  expect([rides(play), play.due]).toEqual([
    result !== 'comes off',
    result === 'saves' ? ['knight seat'] : [],
  ]);
});

test('a rider that fails its save falls, and one that is strapped in makes none', () => {
  const play = mounted().do(afflict('knight', 'prone')).answer('seat', false);
  expect(play.creatures.knight).toMatchObject({ on: null, fall: { from: 900 } });
  expect(rides(mounted({}, { strapped: true }).do(afflict('knight', 'unconscious')))).toBe(true);
});

test('the party’s mount dies at 0 HP, and its rider falls with it or lets go', () => {
  const killed = () => mounted().do({ type: 'hurt', creature: 'griffon', amount: 100 });
  expect([killed().creatures.griffon.down, killed().due]).toEqual([
    { kind: 'dead' },
    ['knight letGo'],
  ]);
  expect(rides(killed().answer('letGo', false))).toBe(false);

  const play = killed().answer('letGo', true).do({ type: 'nextRound' }, { type: 'nextRound' });
  expect([play.creatures.knight.altitude, play.due]).toEqual([0, ['knight landing']]);
  expect(rides(play.do({ type: 'waveOff', prompts: [play.prompt('landing').id] }))).toBe(false);
});

test('a controlled mount has its rider’s place, and they share one turn', () => {
  const play = mounted({}, { controlled: true });
  play.do({ type: 'setInitiative', scores: { knight: 5, harpy: 10, griffon: 18 } });
  expect([1, 1, 1].map(() => play.next().said)).toEqual([
    'harpy’s turn.',
    'knight’s turn. With it: griffon.',
    'Round 2. harpy’s turn.',
  ]);
});

test('a rider whose save is answered after its mount has landed still falls from where it was due', () => {
  const play = mounted().do(
    { type: 'shoveMount', creature: 'griffon' },
    { type: 'move', id: 'griffon', to: 0 },
  );
  expect(play.answer('seat', false).creatures.knight).toMatchObject({
    altitude: 900,
    fall: { from: 900 },
  });
});

test('a rider that is thrown on the ground lands prone, and one that is strapped in is not asked', () => {
  const shoved = (how) =>
    mounted({}, how).do(
      { type: 'move', id: 'griffon', to: 0 },
      { type: 'shoveMount', creature: 'griffon' },
    );
  expect(shoved({}).answer('seat', false).creatures.knight.effects).toMatchObject([
    { name: 'Prone' },
  ]);
  expect(shoved({ strapped: true }).due).toEqual([]);
});

test('a mount takes its rider’s side', () => {
  const play = mounted().do({ type: 'ride', creature: 'knight', mount: 'harpy' });
  expect(play.creatures.harpy).toMatchObject({ side: 'party', role: 'monster' });
});
