import { expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { DEFAULT_TABLE } from '$lib/rules/settings';
import { diveLimit } from './flight';
import { groupOf } from './groups';
import { promptView } from '../views/prompts';
import { creatureRows } from '../views/creature-rows';

const WALKER = stats({ fly: 0 });
const movement = (play, id) => creatureRows(play.battle, DEFAULT_TABLE)[id].movement;
const altitudes = ({ creatures }) => Object.values(creatures).map(({ altitude }) => altitude);
const snatched = (carrier, hero, altitude = 2000) =>
  new Play()
    .creature('carrier', carrier, altitude)
    .creature('hero', hero, altitude)
    .do({ type: 'grapple', creature: 'carrier', target: 'hero' });

test.each([
  [70, null],
  [71, { from: 2000 }],
])('Strength 18 with a 200 lb ally and %i lb of gear falls: %o', (gear, fall) => {
  const play = snatched(stats({ str: 18, gear }), stats({ weight: 200 }));
  expect(play.creatures.carrier.fall && { from: play.creatures.carrier.fall.from }).toEqual(fall);
});

test('a load and the wind each halve a flyer’s movement', () => {
  const play = snatched(stats({ str: 18, fly: 50 }), WALKER);
  expect(movement(play, 'carrier')).toBe('Fly 25 ft: load');
  expect(movement(play.do({ type: 'setAir', wind: { speed: 55, unit: 'mph' } }), 'carrier')).toBe(
    'Fly 12 ft: wind, load',
  );
  expect(movement(snatched(DRAGON, WALKER), 'carrier')).toBe('Fly 80 ft');
});

test('a falling pair drops once a round, on the victim’s turn', () => {
  const play = snatched(stats({ str: 3 }), WALKER);
  expect(altitudes(play.next())).toEqual([2000, 2000]);
  expect(altitudes(play.next())).toEqual([1400, 1400]);
  expect(altitudes(play.next())).toEqual([1400, 1400]);
});

test('a hero who holds on and chooses to fall takes the dragon down, on the dragon’s turn', () => {
  const play = snatched(DRAGON, stats())
    .do({ type: 'release', creature: 'hero' })
    .answer('holdOn', true);
  expect(movement(play, 'carrier')).toBe('Fly 40 ft: load');
  expect(altitudes(play.answer('cling', false).next())).toEqual([1400, 1400]);
  expect(altitudes(play.next())).toEqual([1400, 1400]);
  play.do({ type: 'release', creature: 'hero' });
  expect([play.creatures.carrier.fall, play.creatures.hero.fall]).toEqual([null, null]);
});

test('a passenger may try to hold on before even an instant fall takes it', () => {
  const play = snatched(DRAGON, WALKER).do(
    { type: 'setRules', rules: { ...DEFAULT_TABLE, fallRate: 'instant' } },
    { type: 'release', creature: 'hero' },
  );
  expect(altitudes(play)).toEqual([2000, 2000]);
  expect(altitudes(play.answer('holdOn', false))).toEqual([2000, 0]);
});

test('a passenger that is not answered for falls on its own turn', () => {
  const play = snatched(DRAGON, WALKER).do({ type: 'release', creature: 'hero' }).next(2);
  expect(altitudes(play)).toEqual([2000, 1400]);
});

test('an incapacitated grappler lets go', () => {
  const play = snatched(DRAGON, stats()).do({
    type: 'addCondition',
    creature: 'carrier',
    condition: 'stunned',
  });
  expect(play.creatures.hero).toMatchObject({ on: null, fall: null });
  expect(play.creatures.carrier.fall).not.toBeNull();
});

test('it carries one creature at most', () => {
  const play = snatched(DRAGON, WALKER).creature('squire', WALKER);
  expect(() => play.do({ type: 'grapple', creature: 'carrier', target: 'squire' })).toThrow(
    'one creature at most',
  );
});

test('a rider follows its mount, and a fall that they share counts whole after they part', () => {
  const play = new Play()
    .creature('griffon', stats({ size: 'large' }))
    .creature('knight', WALKER)
    .do({ type: 'ride', creature: 'knight', mount: 'griffon' });
  expect(altitudes(play.do({ type: 'move', id: 'griffon', to: 650 }))).toEqual([650, 650]);
  play
    .do({ type: 'addCondition', creature: 'griffon', condition: 'stunned' })
    .next()
    .do({ type: 'release', creature: 'knight' })
    .next(3);
  expect(play.prompt('landing')).toMatchObject({ creature: 'knight', height: 650 });
});

test('crew follow their ship, and nobody on its deck falls', () => {
  const play = new Play().ship('ship', 'Wright', 900).creature('marine', WALKER, 0, 'ship');
  play.do(
    { type: 'addCondition', creature: 'marine', condition: 'prone' },
    { type: 'move', id: 'ship', by: 50 },
  );
  expect(play.creatures.marine).toMatchObject({ altitude: 950, fall: null });
});

test('of those who go overboard, a flyer catches itself and the rest land on the deck below', () => {
  const play = new Play().ship('high', 'Wright', 1200).ship('low', 'Cazador', 1150);
  play
    .creature('marine', WALKER, 0, 'high')
    .creature('stranger', stats({ fly: null }), 0, 'high')
    .creature('harpy', stats(), 0, 'high');
  play.do({ type: 'overboard', creatures: ['marine', 'stranger', 'harpy'], onto: 'low' }).next(5);
  expect(altitudes(play)).toEqual([1150, 1150, 1200]);
  expect(play.creatures.marine.on).toEqual({ kind: 'deck', id: 'low' });
  expect(play.prompt('landing').height).toBe(50);
});

test('taking a ship off the board neither drops nor removes its crew', () => {
  const play = new Play()
    .ship('ship', 'Wright', 900)
    .creature('marine', WALKER, 0, 'ship')
    .do({ type: 'remove', id: 'ship' });
  expect(play.creatures.marine).toMatchObject({ altitude: 0, fall: null, on: null });
  expect(play.due).toEqual([]);
});

test('a grapple says who it moves, and that it ends a fall', () => {
  const play = new Play()
    .creature('ogre', WALKER)
    .creature('roc', stats(), 800)
    .creature('imp', stats(), 400);
  expect(play.do({ type: 'grapple', creature: 'roc', target: 'imp' }).said).toContain(
    'roc flies from 800 ft to 400 ft',
  );
  play.do(
    { type: 'addCondition', creature: 'roc', condition: 'stunned' },
    { type: 'grapple', creature: 'ogre', target: 'roc' },
  );
  expect(play.said).toContain(
    'roc is pulled from 400 ft to 0 ft. ogre grapples roc. roc stops falling, unhurt.',
  );
});

test('a rider who is made to fall leaves its mount flying', () => {
  const play = new Play()
    .creature('griffon', stats({ size: 'large' }), 700)
    .creature('knight', WALKER);
  play.do(
    { type: 'ride', creature: 'knight', mount: 'griffon' },
    { type: 'makeFall', creature: 'knight' },
  );
  expect(altitudes(play.next(2))).toEqual([700, 100]);
});

test('a newcomer starts beside the last one in the air, unless it cannot fly there', () => {
  const play = new Play().ship('ship', 'Cruzado', 900);
  const add = (id, fly) =>
    play.do({ type: 'addCreatures', creatures: [{ id, name: id, stats: stats({ fly }) }] })
      .creatures[id].altitude;
  expect(add('harpy', 40)).toBe(900);
  expect(play.said).toBe('harpy joins the battle at 900 ft.');
  play.do({ type: 'move', id: 'harpy', to: 300 });
  expect([add('ogre', 0), add('imp', 40)]).toEqual([0, 300]);
  play.do({ type: 'setAir', wind: null, noAir: true });
  expect(add('bat', 30)).toBe(0);
});

test('a loaded dragon that has dived its limit has none of it left', () => {
  const play = new Play()
    .creature('dragon', DRAGON, 900)
    .creature('horse', stats({ size: 'large', weight: 600 }), 900);
  const left = () =>
    diveLimit(play.battle, groupOf(play.battle, play.creatures.dragon), DEFAULT_TABLE)?.value;
  play.do({ type: 'grapple', creature: 'dragon', target: 'horse' }).next();
  expect(left()).toBe(200);
  play.do({ type: 'dive', creature: 'dragon', distance: 150 });
  expect(left()).toBe(50);
  play.do({ type: 'dive', creature: 'dragon', distance: 50 });
  expect(left()).toBe(0);
});

test.each([
  ['2014', false, 'Athletics or Acrobatics, must beat 14'],
  ['2024', true, 'Athletics or Acrobatics, must beat 14'],
  ['2024', false, 'Athletics or Acrobatics'],
])(
  'in %s, let go from a DC 14 grapple (with a hit: %s), to hold on: %s',
  (edition, onHit, roll) => {
    const play = new Play({ edition })
      .creature('roc', DRAGON, 900)
      .creature('hero', stats(), 900)
      .do(
        { type: 'grapple', creature: 'roc', target: 'hero', dc: 14, onHit },
        { type: 'release', creature: 'hero' },
      );
    expect(promptView(play.battle, play.prompt('holdOn'), 'imperial').text).toBe(
      `hold on? ${roll}`,
    );
  },
);
