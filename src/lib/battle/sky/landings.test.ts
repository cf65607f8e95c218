import { expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { FALL_RATES } from '$lib/rules/settings';
import { landingChoices } from '../views/landing-choices';

const WALKER = stats({ fly: 0 });
const onto = (ship) => ({ type: 'fallOnto', creature: 'hero', onto: ship });
const over = (deck, altitude, rules = {}) =>
  new Play(rules).ship('ship', 'Wright', deck).creature('hero', WALKER, altitude);
const landed = (play) => [play.creatures.hero.altitude, play.prompt('landing').height];

test.each(FALL_RATES)(
  'at the %s rate, 350 ft over a deck at 300 can end there, for 5d6',
  (fallRate) => {
    const play = over(300, 350, { fallRate }).do({ type: 'nextRound' });
    expect(landed(play)).toEqual([0, 350]);
    expect(landingChoices(play.battle, play.prompt('landing')).passed.id).toBe('ship');
    expect(play.do(onto('ship')).said).toBe('hero lands on Wright from 50 ft: 5d6.');
    expect(play.due).toEqual(['hero landing']);
    expect(landed(play.do(onto(null)))).toEqual([0, 350]);
  },
);

test('a faller that has dropped past a deck can still end on it', () => {
  const play = over(1300, 1350, { fallRate: '500' });
  expect(play.creatures.hero.altitude).toBe(850);
  expect(landed(play.do(onto('ship')))).toEqual([1300, 50]);
});

test('one that is to miss the deck after all goes on from where its drop would have taken it', () => {
  const play = over(1300, 1350).do(onto('ship'), { type: 'nextRound' }, onto(null));
  expect(play.creatures.hero).toMatchObject({ altitude: 750, fall: { from: 1350 } });
  expect(play.due).toEqual([]);
});

test('no deck can be chosen above where the fall began, nor once the damage is taken', () => {
  expect(() => over(400, 350).do(onto('ship'))).toThrow('higher than where hero began to fall');
  const play = over(300, 350).do({ type: 'nextRound' });
  play.do({ type: 'takeLanding', prompts: [play.prompt('landing').id], damage: { total: 70 } });
  expect(() => play.do(onto('ship'))).toThrow('hero is not falling');
});

test('a landing cannot be taken back once someone who did not fall has joined it', () => {
  const play = over(300, 350)
    .creature('imp', stats({ size: 'tiny' }))
    .do({ type: 'nextRound' });
  play.do({ type: 'ride', creature: 'imp', mount: 'hero' });
  expect(() => play.do(onto('ship'))).toThrow('hero is not falling');
});

test('a faller that is put aboard lands on the deck, and its feather fall ends there', () => {
  const board = { type: 'board', creatures: ['hero'], ship: 'ship' };
  expect(landed(over(300, 1000).do(board))).toEqual([300, 700]);
  const play = over(300, 1000).do({ type: 'featherFall', creatures: ['hero'] }, board);
  expect([play.creatures.hero.effects, play.due]).toEqual([[], []]);
});

test.each([
  ['500', 'paralyzed', 'save', 900, 1, 400],
  ['500', 'paralyzed', 'save', 1900, 1, 1400],
  ['500', 'prone', 'right', 900, 1, 400],
  ['600', 'paralyzed', 'save', 1000, 2, 400],
])(
  'at the %s rate, a %s dragon whose %s is answered after its drop from %i ft flies on from before it',
  (fallRate, condition, prompt, altitude, rounds, flies) => {
    const play = new Play({ fallRate }).creature('dragon', DRAGON, altitude);
    play.do(
      { type: 'addCondition', creature: 'dragon', condition },
      ...Array(rounds).fill({ type: 'nextRound' }),
    );
    expect(play.creatures.dragon.altitude).toBeLessThan(flies);
    expect(play.answer(prompt, true).creatures.dragon).toMatchObject({
      altitude: flies,
      fall: null,
    });
    expect(play.due).toEqual([]);
  },
);

test('a late save takes back no drop of one that cannot fly', () => {
  const play = new Play({ fallRate: '500' }).creature('hero', WALKER, 900);
  play.do({ type: 'addCondition', creature: 'hero', condition: 'stunned' }, { type: 'nextRound' });
  expect(landed(play.answer('save', true))).toEqual([0, 900]);
});

test('Descend does not take a faller through its chosen deck, nor does the deck rise through it', () => {
  const descend = { type: 'move', id: 'hero', by: -100 };
  expect(landed(over(300, 350).do(onto('ship'), descend))).toEqual([300, 50]);
  const climb = { type: 'move', id: 'ship', to: 450 };
  expect(landed(over(300, 1000).do(onto('ship'), { type: 'nextRound' }, climb))).toEqual([
    450, 600,
  ]);
});

test.each(FALL_RATES)(
  'at the %s rate, a marine put 10 ft above his deck lands on it',
  (fallRate) => {
    const play = new Play({ fallRate })
      .ship('ship', 'Wright', 900)
      .creature('hero', WALKER, 0, 'ship');
    play.do({ type: 'move', id: 'hero', by: 10 }, { type: 'nextRound' });
    expect(landed(play)).toEqual([900, 10]);
  },
);

test.each([
  [200, 'poisoned', null],
  [2000, 'petrified', { from: 900 }],
])('a passenger weighs %i lb when %s', (_, condition, fall) => {
  const play = new Play()
    .creature('griffon', stats({ size: 'large', str: 18 }), 900)
    .creature('hero', stats({ weight: 200 }), 900)
    .do({ type: 'grapple', creature: 'griffon', target: 'hero' })
    .do({ type: 'addCondition', creature: 'hero', condition });
  expect(play.creatures.griffon.fall && { from: play.creatures.griffon.fall.from }).toEqual(fall);
});

test.each([
  ['2014', false, false],
  ['2024', true, false],
  ['2024', false, true],
])('in %s, stunned on magic that hovers (%s), it falls: %s', (edition, hovers, falls) => {
  const play = new Play({ edition })
    .creature('hero', WALKER)
    .do({ type: 'setMagic', creature: 'hero', magic: { caster: null, speed: 30, hovers } })
    .do({ type: 'move', id: 'hero', to: 900 });
  expect(play.creatures.hero.fall).toBeNull();
  play.do({ type: 'addCondition', creature: 'hero', condition: 'stunned' });
  expect(play.creatures.hero.fall !== null).toBe(falls);
});

test('a blank fly speed beside a walking speed joins on the ground', () => {
  const creatures = [{ id: 'hero', name: 'hero', stats: stats({ fly: null, walk: 30 }) }];
  const play = new Play().creature('dragon', DRAGON, 900).do({ type: 'addCreatures', creatures });
  expect(play.creatures.hero).toMatchObject({ altitude: 0, fall: null });
});

test('carrying off one that is immune is the GM insisting, and the log says so', () => {
  const play = new Play()
    .creature('roc', DRAGON, 900)
    .creature('ghost', stats({ immunities: ['grappled'] }), 900)
    .do({ type: 'grapple', creature: 'roc', target: 'ghost' });
  expect(play.said).toBe('roc grapples ghost. By the rules it is immune to that.');
});
