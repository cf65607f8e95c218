import { expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { sampled } from '../../../../tests/support/random-battles';
import { table } from '../../../../tests/support/rulings';
import { decide } from '../decide';
import { actors } from '../lookup';
import { catchView } from '../views/catches';
import { creatureRows } from '../views/creature-rows';
import { friendsToCatch, isFalling, whyNoCatch } from './catchers';
import { beforeNextDrop } from './catching';
import { groupOf } from './groups';

const HERO = stats({ fly: 0, weight: 200 });
const GRIFFON = stats({ size: 'large', fly: 80, str: 18 });
const CATCH = { type: 'catchFaller', creature: 'griffon', faller: 'hero' };

/** The griffon is acting, and the hero is falling from 700 ft. */
const rescue = (from = 1000, griffon = GRIFFON, rules = {}) =>
  new Play(rules).creature('griffon', griffon, from).creature('hero', HERO, 700).next();

const offered = ({ battle }, id) =>
  catchView(battle, battle.creatures[id], table()).choices.map(({ who, where, how, lines }) => [
    `${who.name}, ${where}: ${how.text}`,
    ...lines.filter(({ tone }) => tone === 'warn').map(({ text }) => text),
  ]);

test('a griffon dives to a faller, spends the movement, and carries it unhurt', () => {
  const play = rescue().do(CATCH);
  expect(play.said).toBe('griffon catches hero at 700 ft, unhurt.');
  expect(play.creatures.griffon).toMatchObject({ altitude: 700, moved: 300, fall: null });
  expect(play.next(4).creatures.hero).toMatchObject({ altitude: 700, hp: 100, fall: null });
  const rows = creatureRows(play.battle, table());
  expect([rows.hero.movement, rows.griffon.movement]).toEqual([
    'Carried by griffon',
    'Fly 40 ft: load',
  ]);
});

test('a catcher that is lower climbs, and leaves the deck that it stood on', () => {
  const play = new Play().ship('ship', 'Cruzado', 600).creature('griffon', GRIFFON, 0, 'ship');
  play.creature('hero', HERO, 700).do(CATCH);
  expect(play.creatures.griffon).toMatchObject({ altitude: 700, on: null });
});

test('a catch that is out of reach is made all the same, and the log says so', () => {
  expect(rescue(1101).do(CATCH).said).toMatch(/By the rules that is out of its reach\.$/);
  expect(rescue(1100).do(CATCH).said).not.toMatch(/By the rules/);
});

test('over capacity both fall, from where they met and towards the same deck', () => {
  const play = rescue(750, stats({ str: 10 })).ship('ship', 'Cruzado', 650);
  play.do({ type: 'fallOnto', creature: 'hero', onto: 'ship' });
  expect(catchView(play.battle, play.creatures.hero, table()).choices[0].lines[1]).toEqual({
    text: 'Cannot carry: 50 lb over, so both fall',
    tone: 'bad',
  });
  expect(play.do(CATCH).said).toMatch(/griffon and hero start to fall: over capacity/);
  expect(play.next().said).toMatch(/land on Cruzado from 50 ft: 5d6/);
});

test('one who is let go in the air is not asked to hold on, and falls afresh', () => {
  const play = rescue().do(CATCH, { type: 'move', id: 'griffon', to: 30 });
  play.do({ type: 'release', creature: 'hero' });
  expect(play.due).toEqual([]);
  expect(play.next().said).toMatch(/hero lands from 30 ft: 3d6/);
});

test('one who is set down on the ground just stands there', () => {
  const play = rescue().do(CATCH, { type: 'move', id: 'griffon', to: 0 });
  play.do({ type: 'release', creature: 'hero' });
  expect([play.due, play.creatures.hero.on, play.creatures.hero.fall]).toEqual([[], null, null]);
});

test('a rider can be plucked from a falling mount, which falls on', () => {
  const play = rescue().creature('dragon', DRAGON, 900);
  play.do({ type: 'ride', creature: 'hero', mount: 'dragon' });
  play.do({ type: 'makeFall', creature: 'dragon' });
  expect(offered(play, 'griffon')).toEqual([
    ['hero, 100 ft below: By Dash'],
    ['dragon, 100 ft below: By Dash', 'With hero'],
  ]);
  play.do(CATCH);
  expect([play.creatures.hero.on.id, !!play.creatures.dragon.fall]).toEqual(['griffon', true]);
});

test('a rider’s mount makes the catch for it', () => {
  const play = rescue().creature('knight', HERO, 0);
  play.do({ type: 'ride', creature: 'knight', mount: 'griffon' });
  expect(offered(play, 'knight')).toEqual([['hero, 300 ft below: By Dive']]);
  expect(play.do({ ...CATCH, creature: 'knight' }).creatures.hero.on.id).toBe('griffon');
});

test.each([
  [{ faller: 'griffon' }, 'griffon is not falling.'],
  [{ creature: 'hero' }, 'hero is falling, so it can catch nobody.'],
  [{ creature: 'guard' }, 'guard cannot fly, so it can catch nobody.'],
])('a catch with %j is refused: %s', (change, problem) => {
  const { battle } = rescue().creature('guard', HERO, 0);
  expect(decide(battle, { ...CATCH, ...change })).toEqual({ ok: false, problem });
});

test('a faller’s catchers come best first: able to reach, to carry, in time, and cheaply', () => {
  const play = new Play()
    .creature('far', GRIFFON, 2000)
    .creature('weak', stats({ str: 3 }), 700)
    .creature('diver', GRIFFON, 1000)
    .creature('near', GRIFFON, 650)
    .creature('hero', HERO, 700)
    .creature('late', GRIFFON, 710)
    .creature('walker', HERO, 0)
    .next();
  expect(offered(play, 'hero')).toEqual([
    ['near, 50 ft below: Within its speed'],
    ['diver, 300 ft above: By Dive'],
    ['late, 10 ft above: Within its speed', 'hero drops again before late’s turn'],
    ['weak, level: Within its speed'],
    ['far, 1,300 ft above: Cannot reach'],
  ]);
});

test('on its turn a flyer is reminded of a falling friend, but a foe is only listed, last', () => {
  const play = rescue().creature('orc', HERO, 990);
  play.do({ type: 'identify', id: 'orc', side: 'enemy' });
  const reminded = () =>
    friendsToCatch(play.battle, play.creatures.griffon, table()).map(({ name }) => name);
  expect(reminded()).toEqual(['hero']);
  expect(offered(play, 'griffon').at(-1)).toEqual([
    'orc, 10 ft below: Within its speed',
    'If unwilling, it takes a grapple',
  ]);
  play.next();
  expect(reminded()).toEqual([]);
});

const positions = sampled(7).flatMap(({ after: battle, table }) =>
  Object.values(battle.creatures)
    .filter(({ fall }) => fall)
    .map((faller) => ({ battle, table, faller })),
);

test('any catch that is offered can be made, and ends as it was shown', () => {
  const offers = positions.flatMap(({ battle, table, faller }) =>
    catchView(battle, faller, table)
      .choices.slice(-2)
      .map((choice) => ({ battle, table, ...choice })),
  );
  expect(offers.length).toBeGreaterThan(50);
  for (const { battle, table, action, how, lines } of offers.slice(0, 300)) {
    const { text } = decide(battle, action, table.units).value;
    expect(/out of its reach/.test(text)).toBe(how.text === 'Cannot reach');
    expect(/unhurt\.( By [^.]+\.)* [^.]+ start to fall/.test(text), text).toBe(
      /both fall|All fall/.test(JSON.stringify(lines)),
    );
  }
});

test('those who are said to act before a faller’s next drop do', () => {
  // A group with a member that has been let go is about to part, and its drops will change.
  const isSettled = ({ battle, faller }) =>
    groupOf(battle, faller).members.every(({ on }) => on?.kind !== 'slipping');
  const running = positions
    .filter((one) => one.battle.scene.turn?.inOrder && isSettled(one))
    .slice(0, 100);
  expect(running.length).toBeGreaterThan(20);
  for (const { battle: start, faller } of running) {
    const acted = new Set();
    let battle = start;
    const now = () => battle.creatures[faller.id];
    while (now().fall && now().altitude === faller.altitude) {
      for (const id of actors(battle.scene)) acted.add(id);
      battle = decide(battle, { type: 'nextTurn' }).value.battle;
    }
    if (now().altitude === faller.altitude) continue;
    const flyers = (ids) =>
      [...new Set(ids)].filter(
        (id) =>
          id in start.creatures &&
          !whyNoCatch(start, start.creatures[id], table()) &&
          !isFalling(start, start.creatures[id]),
      );
    expect(flyers(beforeNextDrop(start, faller)).sort()).toEqual(flyers(acted).sort());
  }
});
