import { describe, expect, test } from 'vitest';
import {
  BARB,
  BITE,
  SHRIEK,
  SNAP,
  SQUALL,
  STORM_DRAKE,
  TALONS,
  text,
  WHEEL,
} from '../../../../tests/support/blocks';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { decide } from '../decide';
import { repliesTo } from '../views/due';
import { countersOf } from './counters';

const HERO = stats({ ac: 17, hp: 60, abilities: { ...stats().abilities, dex: 16 } });
const fight = (heroText = null, rules = {}) =>
  new Play(rules)
    .add('drake', { stats: { ...DRAGON, ac: 18 }, text: STORM_DRAKE, side: 'enemy' }, 800)
    .add('hero', { stats: HERO, text: heroText, side: 'party' }, 700);
const attack = (feature, more) => ({
  type: 'attack',
  creature: 'drake',
  feature,
  target: 'hero',
  ...more,
});
const afflict = (creature, condition) => ({ type: 'addCondition', creature, condition });
const hurt = (creature, amount) => ({ type: 'hurt', creature, amount });
const left = (play, id = 'drake') =>
  Object.fromEntries(
    countersOf(play.battle, play.creatures[id]).map(({ name, left }) => [name, left]),
  );
const effects = (play, id = 'hero') => play.creatures[id].effects.map(({ name }) => name);

describe('an attack', () => {
  test.each([
    [[8, 1], 40],
    [[7, 20], 60],
  ])('of +9 on AC 17, rolling %j, leaves %i HP', (faces, hp) => {
    expect(fight().do(attack(BITE, { faces, damage: [{ total: 20 }] })).creatures.hero.hp).toBe(hp);
  });

  test('that is a natural 20 doubles every die, and logs its rolls', () => {
    const damage = [{ faces: [1, 2, 3, 4] }, { faces: [1, 1, 1, 1] }];
    const play = fight().do(attack(BITE, { faces: [20, 1], damage }));
    expect(play.said).toBe('drake’s Bite hits hero, critically. hero takes 19, and has 41 HP.');
    expect(play.rolls.map(({ dice }) => dice)).toEqual(['d20 +9', '4d10 + 5', '4d6']);
  });

  test('has advantage on the restrained, unless the GM says otherwise', () => {
    const hits = (more) =>
      fight()
        .do(afflict('hero', 'restrained'))
        .do(attack(BITE, { faces: [2, 15], damage: [{ total: 9 }], ...more })).creatures.hero.hp <
      60;
    expect([hits({}), hits({ edge: 'normal' }), hits({ hit: false })]).toEqual([
      true,
      false,
      false,
    ]);
  });

  test('on one that resists a type needs each type’s damage, and halves just that', () => {
    const play = fight(text({ resistances: 'lightning' }));
    expect(() => play.do(attack(BITE, { hit: true, damage: [{ total: 23 }] }))).toThrow(
      'each type',
    );
    play.do(attack(BITE, { hit: true, damage: [{ total: 16 }, { total: 7 }] }));
    expect(play.creatures.hero.hp).toBe(60 - 16 - 3);
  });

  test.each([
    ['block', 12],
    ['conditional', 6],
    ['everything', 6],
  ])('leaves a resistance with a condition to the GM: %s takes %i', (resisting, taken) => {
    const play = fight(text({ resistances: 'slashing from nonmagical attacks' }));
    play.do(attack(TALONS, { hit: true, damage: [{ total: 12 }], resisting }));
    expect(play.creatures.hero.hp).toBe(60 - taken);
  });

  test('on an AC that is not known is left to the GM', () => {
    const play = fight().creature('imp', stats());
    expect(() => play.do(attack(BITE, { target: 'imp', faces: [19, 1] }))).toThrow('Say whether');
  });

  test('that grapples carries its target, who is restrained only until it is free', () => {
    const play = fight().do(attack(TALONS, { hit: true, damage: [{ total: 5 }] }));
    expect(play.creatures.hero).toMatchObject({
      on: { kind: 'held', id: 'drake', dc: 17 },
      fall: null,
    });
    expect(effects(play)).toEqual(['Restrained']);
    expect(effects(play.do({ type: 'release', creature: 'hero' }))).toEqual([]);
  });

  test('that calls for a save asks for it, and the save deals its own damage', () => {
    const play = fight().do(attack(BARB, { hit: true, damage: [{ total: 6 }] }));
    const cause = { prompt: play.prompt('hitSave').id };
    const targets = [{ id: 'hero', result: 'saves' }];
    play.do({ type: 'callSave', creature: 'drake', cause, targets, damage: [{ total: 11 }] });
    expect([play.creatures.hero.hp, play.due]).toEqual([49, []]);
  });

  test('that fells a character costs it no death save for the poison of the same hit', () => {
    const play = fight().do(attack(BARB, { hit: true, damage: [{ total: 60 }] }));
    const [cause, targets] = [
      { prompt: play.prompt('hitSave').id },
      [{ id: 'hero', result: 'fails' }],
    ];
    play.do({ type: 'callSave', creature: 'drake', cause, targets, damage: [{ total: 11 }] });
    expect(play.creatures.hero.down).toEqual({ kind: 'dying', successes: 0, failures: 0 });
  });

  test('logs a few hundred bytes, and six of a kind share one stat block', () => {
    const { battle } = fight().do({
      type: 'addCreatures',
      creatures: [...'abcdef'].map((id) => ({
        id,
        name: 'Drake',
        stats: stats(),
        text: STORM_DRAKE,
      })),
    });
    expect(Object.keys(battle.statBlocks)).toHaveLength(3);
    const { changes } = decide(battle, attack(BITE, { hit: true, damage: [{ total: 9 }] })).value;
    expect(JSON.stringify(changes).length).toBeLessThan(700);
  });
});

describe('a breath', () => {
  const breathe = (targets, feature = SQUALL) => ({
    type: 'callSave',
    creature: 'drake',
    cause: { feature },
    targets,
    damage: [{ total: 41 }],
  });

  test.each([
    [{ result: 'fails' }, null, 19],
    [{ result: 'saves' }, null, 40],
    [{ faces: [14, 1] }, null, 40],
    [{ faces: [13, 20] }, null, 19],
    [{ faces: [10, 1] }, text({ saves: { dex: 7 } }), 40],
    [{ result: 'saves' }, text({ resistances: 'lightning' }), 50],
    [{ result: 'saves' }, text({ traits: { Evasion: 'It dodges.' } }), 60],
    [{ result: 'fails' }, text({ traits: { Evasion: 'It dodges.' } }), 40],
  ])('of 41 at DC 17, on Dex +3 with %j', (target, heroText, hp) => {
    expect(fight(heroText).do(breathe([{ id: 'hero', ...target }])).creatures.hero.hp).toBe(hp);
  });

  test('is failed by the paralyzed, whatever they roll', () => {
    const play = fight().do(
      afflict('hero', 'paralyzed'),
      breathe([{ id: 'hero', faces: [20, 20] }]),
    );
    expect(play.creatures.hero.hp).toBe(19);
  });

  test('is asked for as each of its turns starts, until it recharges on a 5', () => {
    const play = fight().do(breathe([{ id: 'hero', result: 'saves' }]));
    const roll = (face) =>
      play.do(repliesTo(play.battle, play.prompt('recharge'), 'imperial')[0].action([face]));
    play.next();
    expect(left(roll(4)).Squall).toBe(0);
    play.next(2);
    expect(left(roll(5)).Squall).toBe(1);
    expect(play.next(2).due).toEqual([]);
  });

  test('that frightens gives the repeated save its DC, and is spent for the day', () => {
    const play = fight()
      .do(breathe([{ id: 'hero', result: 'fails' }], SHRIEK))
      .next(3);
    expect(play.creatures.hero.effects).toMatchObject([
      { name: 'Frightened', save: { ability: 'wis', dc: 15 } },
    ]);
    expect([play.due, left(play).Shriek]).toEqual([['hero save'], 0]);
  });
});

describe('a legendary creature', () => {
  test('spends its actions off its turn, and has them back as its own starts', () => {
    const play = fight().next(2);
    play.do(attack(SNAP, { hit: false }), {
      type: 'useFeature',
      creature: 'drake',
      feature: WHEEL,
    });
    expect(left(play)['Legendary actions']).toBe(0);
    expect(left(play.next())['Legendary actions']).toBe(3);
  });

  test('is offered its resistance on a failed save, and may decline', () => {
    const held = () =>
      fight()
        .do({ type: 'addEffect', name: 'Hold monster', targets: ['drake'], by: 'hero', dc: 16 })
        .next()
        .answer('save', false);
    const resisted = held().answer('save', true);
    expect([effects(resisted, 'drake'), left(resisted)['Legendary Resistance']]).toEqual([[], 1]);
    const declined = held().answer('save', false);
    expect([effects(declined, 'drake'), left(declined)['Legendary Resistance']]).toEqual([
      ['Hold monster'],
      2,
    ]);
    expect(declined.due).toEqual([]);
  });

  test('has a lair that acts on 20, loses ties, and stops when it dies', () => {
    const play = fight().do({
      type: 'setInitiative',
      scores: { hero: 20, drake: 12 },
      lair: 'drake',
    });
    const turns = (count) =>
      Array.from({ length: count }, () => play.next().said.replace(/^Round \d+\. /, ''));
    expect(turns(4)).toEqual([
      'hero’s turn.',
      'The lair of drake acts.',
      'drake’s turn.',
      'hero’s turn.',
    ]);
    play.do({ type: 'move', id: 'drake', to: 0 }, hurt('drake', 999));
    expect(turns(2)).toEqual(['hero’s turn.', 'hero’s turn.']);
  });
});

describe('at 0 HP', () => {
  test('a monster dies, even one that hovers, takes no turn, and falls at its place', () => {
    const play = fight()
      .creature('wisp', stats({ hover: true }), 900)
      .do(hurt('wisp', 100));
    expect(play.said).toBe('wisp takes 100, and has 0 HP. wisp dies. wisp starts to fall: dead.');
    expect(play.next(3).said).toBe('wisp drops to 300 ft. Round 2. drake’s turn.');
    expect(play.next(2).said).toContain('The body of wisp hits the ground.');
    expect(play.due).toEqual([]);
  });

  test('a character is dying, loses its spell with no save, and is asked for death saves', () => {
    const play = fight().creature('page', stats({ fly: 0 }));
    play.do(
      { type: 'addEffect', name: 'Fly', targets: ['page'], by: 'hero' },
      { type: 'move', id: 'hero', to: 0 },
    );
    play.do(hurt('hero', 70));
    expect([effects(play), effects(play, 'page'), play.due]).toEqual([['Unconscious'], [], []]);
    play
      .next(2)
      .do({ type: 'deathSave', prompt: play.prompt('deathSave').id, roll: { faces: [20, 1] } });
    expect(play.creatures.hero).toMatchObject({ hp: 1, down: null, effects: [{ name: 'Prone' }] });
  });

  test('any healing clears the count', () => {
    const play = fight().do(hurt('hero', 60), hurt('hero', 1), {
      type: 'heal',
      creature: 'hero',
      amount: 3,
    });
    expect(play.do(hurt('hero', 3)).creatures.hero.down).toEqual({
      kind: 'dying',
      successes: 0,
      failures: 0,
    });
  });

  test('a landing that was not previewed asks before it kills a character', () => {
    const landed = () => {
      const play = fight().do(
        afflict('hero', 'paralyzed'),
        { type: 'nextRound' },
        { type: 'nextRound' },
      );
      return play.do({
        type: 'takeLanding',
        prompts: [play.prompt('landing').id],
        damage: { total: 120 },
      });
    };
    expect(landed().creatures.hero.down.kind).toBe('dying');
    expect(landed().answer('down', true).creatures.hero.down.kind).toBe('dying');
    expect(landed().answer('down', false).creatures.hero.down.kind).toBe('dead');
  });

  test('the GM can make a monster a character, or only knock it out', () => {
    const spared = fight().do(
      { type: 'setRole', creature: 'drake', role: 'character' },
      hurt('drake', 230),
    );
    expect(spared.creatures.drake.down.kind).toBe('dying');
    const out = fight().do(hurt('drake', 230), {
      type: 'setLife',
      creature: 'drake',
      to: 'stable',
    });
    expect([out.creatures.drake.down.kind, effects(out, 'drake')]).toEqual([
      'stable',
      ['Unconscious'],
    ]);
  });
});

test('temporary HP do not add up, and damage that they soak still tests concentration', () => {
  const temp = (amount) => ({ type: 'giveTemp', creature: 'hero', amount });
  const play = fight().do(temp(30), temp(8), {
    type: 'addEffect',
    name: 'Fly',
    targets: ['hero'],
    by: 'hero',
  });
  play.do(hurt('hero', 26));
  expect(play.creatures.hero).toMatchObject({ hp: 60, temp: 4 });
  expect(play.prompt('concentration').dc).toBe(13);
});

test('editing one of a kind leaves the others as they were', () => {
  const play = new Play().creature('a', stats()).creature('b', stats());
  play.do({ type: 'editCreature', creature: 'a', stats: stats({ ac: 20 }) });
  const ac = (id) => play.battle.statBlocks[play.creatures[id].statBlock].stats.ac;
  expect([ac('a'), ac('b')]).toEqual([20, null]);
});

test('a counter of the GM’s own stays between 0 and its most', () => {
  const ki = { creature: 'hero', name: 'Ki' };
  const play = fight().do({ type: 'addCounter', ...ki, max: 3 });
  const after = (by) => left(play.do({ type: 'changeCounter', ...ki, by }), 'hero').Ki;
  expect([-1, -5, 1, 9].map(after)).toEqual([2, 0, 1, 3]);
});

test('a dropped object and a landing are bludgeoning, which a stat block may resist', () => {
  const play = fight(text({ resistances: 'bludgeoning' }));
  play.do({ type: 'dropObject', creature: 'drake', target: 'hero', damage: { total: 21 } });
  expect(play.creatures.hero.hp).toBe(50);
  play.do(afflict('hero', 'stunned'), { type: 'nextRound' }, { type: 'nextRound' });
  play.do({ type: 'takeLanding', prompts: [play.prompt('landing').id], damage: { total: 61 } });
  expect(play.creatures.hero.hp).toBe(20);
});

test('a charge brings its damage and its save, only if the GM says that it charged', () => {
  const ram = text({
    traits: {
      Charge:
        'If it moves at least 20 feet straight toward a target and then hits it with a ram attack on the same turn, the target takes an extra 7 (2d6) bludgeoning damage. If the target is a creature, it must succeed on a DC 13 Strength saving throw or be knocked prone.',
    },
    actions: {
      Ram: 'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 6 (1d6 + 3) bludgeoning damage.',
    },
  });
  const due = (extra) =>
    fight()
      .add('goat', { stats: stats(), text: ram })
      .do(attack('actions.0', { creature: 'goat', hit: true, extra, damage: [{ total: 9 }] })).due;
  expect([due([]), due([0])]).toEqual([[], ['hero hitSave']]);
});

test.each([
  [49, '4d4'],
  [50, '2d4'],
])('a swarm that has lost %i of 100 HP bites for %s', (amount, dice) => {
  const Bites =
    'Melee Weapon Attack: +3 to hit, reach 0 ft., one target. Hit: 10 (4d4) piercing damage, or 5 (2d4) piercing damage if the swarm has half of its hit points or fewer.';
  const play = fight().add('gnats', { stats: stats(), text: text({ actions: { Bites } }) });
  const faces = Array(parseInt(dice)).fill(1);
  play.do(
    hurt('gnats', amount),
    attack('actions.0', { creature: 'gnats', hit: true, damage: [{ faces }] }),
  );
  expect(play.rolls).toMatchObject([{ dice }]);
});

test('ending Grappled frees one that is in a grip', () => {
  const play = fight().do(attack(TALONS, { hit: true, damage: [{ total: 5 }] }));
  play.do({ type: 'endCondition', creature: 'hero', condition: 'grappled' });
  expect([play.creatures.hero.on?.kind, effects(play)]).toEqual(['slipping', []]);
});
