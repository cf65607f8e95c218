import { describe, expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { fall } from '$lib/rules/fall';
import { DEFAULT_TABLE, FALL_RATES } from '$lib/rules/settings';
import { promptView } from '../views/prompts';
import { creatureRows } from '../views/creature-rows';

const afflict = (condition, lasts = null, creature = 'dragon') => ({
  type: 'addCondition',
  creature,
  condition,
  lasts,
});
const dragon = (altitude, rules = {}) => new Play(rules).creature('dragon', DRAGON, altitude);
const paralyzed = (altitude, rules = {}) => dragon(altitude, rules).do(afflict('paralyzed'));
const row = (play, id) =>
  creatureRows(play.battle, { ...DEFAULT_TABLE, ...play.battle.scene.rules })[id];

describe('falling', () => {
  test('a paralyzed dragon at 400 ft lands before it can save, and loses no HP until told', () => {
    const play = paralyzed(400);
    expect(row(play, 'dragon').falling).toBe('paralyzed. Lands next turn for 20d6.');
    play.next();
    expect(play.creatures.dragon).toMatchObject({ altitude: 0, hp: 225, fall: null });
    expect(play.due).toEqual(['dragon landing']);
    play.do({ type: 'takeLanding', prompts: [play.prompt('landing').id], damage: { total: 70 } });
    expect(play.creatures.dragon).toMatchObject({
      hp: 155,
      effects: [{ name: 'Paralyzed' }, { name: 'Prone' }],
    });
  });

  test('from 1,000 ft it drops to 400, saves, and flies on unhurt', () => {
    const play = paralyzed(1000).next().answer('save', true).next(3);
    expect(play.creatures.dragon).toMatchObject({
      altitude: 400,
      hp: 225,
      fall: null,
      effects: [],
    });
  });

  test('a cause that an ally ends before its turn means no drop at all', () => {
    const play = paralyzed(1000)
      .do({ type: 'endCondition', creature: 'dragon', condition: 'paralyzed' })
      .next();
    expect(play.creatures.dragon.altitude).toBe(1000);
  });

  test('a prone flyer drops first, then rights itself', () => {
    const play = dragon(1000).do(afflict('prone')).next();
    expect(promptView(play.battle, play.prompt('right'), 'imperial').text).toContain('40 ft');
    expect(play.answer('right', true).creatures.dragon).toMatchObject({
      altitude: 400,
      fall: null,
    });
  });

  test('at the 500 ft rate the second drop follows the save', () => {
    const play = paralyzed(1000, { fallRate: '500' });
    expect(play.creatures.dragon.altitude).toBe(500);
    expect(play.next().due).toEqual(['dragon save']);
    expect(play.creatures.dragon.altitude).toBe(500);
    expect(play.answer('save', false).next().creatures.dragon.altitude).toBe(0);
  });

  const heights = [9, 35, 500, 600, 650, 1000, 1801, 2500];
  test.each(
    FALL_RATES.flatMap((rate) =>
      heights.flatMap((height) => [false, true].map((feather) => [rate, height, feather])),
    ),
  )(
    'a fight agrees with the calculator: rate %s from %i ft, feather fall %s',
    (fallRate, height, feather) => {
      const play = dragon(height, { fallRate });
      if (feather) play.do({ type: 'featherFall', creatures: ['dragon'] });
      play.do(afflict('restrained'));
      let turns = 0;
      for (; play.creatures.dragon.altitude > 0; turns++)
        play.do({ type: 'takeTurn', id: 'dragon' }, { type: 'endTurn' });
      const { value } = fall(
        { height, featherAt: feather ? height : null },
        { ...DEFAULT_TABLE, fallRate },
      );
      const landed = Object.values(play.battle.prompts).find(({ kind }) => kind === 'landing');
      expect(turns).toBe(value.turn);
      expect(Math.min(20, Math.floor((landed?.height ?? 0) / 10))).toBe(
        value.dice.terms[0]?.count ?? 0,
      );
    },
  );

  test.each([
    ['2014', 'incapacitated', {}, false],
    ['2024', 'incapacitated', {}, true],
    ['2014', 'stunned', {}, true],
    ['2014', 'poisoned', {}, false],
    ['2014', 'unconscious', { hover: true }, false],
  ])('in %s, %s with %o falls: %s', (edition, condition, given, falls) => {
    const play = new Play({ edition }).creature('dragon', stats(given), 300).do(afflict(condition));
    expect(play.creatures.dragon.fall !== null).toBe(falls);
  });

  test.each([
    [{ kind: 'turn', edge: 'start', of: 'dragon' }, 'stunned, which ends before it drops.'],
    [{ kind: 'rounds', rounds: 2 }, 'stunned. Lands next turn for 20d6, unless that ends first.'],
    [{ kind: 'save' }, 'stunned. Lands next turn for 20d6.'],
  ])('the forecast allows for a stun that lasts %o', (lasts, text) => {
    expect(row(dragon(500).do(afflict('stunned', lasts)), 'dragon').falling).toBe(text);
  });

  test('setting a faller’s altitude corrects the fall, and descending adds to it', () => {
    expect(
      paralyzed(500).do({ type: 'move', id: 'dragon', to: 50 }).next().prompt('landing').height,
    ).toBe(50);
    expect(
      paralyzed(500).do({ type: 'move', id: 'dragon', by: -450 }).next().prompt('landing').height,
    ).toBe(500);
  });

  test('feather fall runs out after ten turns, even unused', () => {
    const play = dragon(500)
      .do({ type: 'featherFall', creatures: ['dragon'] })
      .next(10);
    expect(play.do(afflict('prone')).next().prompt('landing').height).toBe(500);
  });

  test('feather fall, as a reaction, is in time for a drop that came at once', () => {
    const play = paralyzed(1000, { fallRate: '500' }).do({
      type: 'featherFall',
      creatures: ['dragon'],
    });
    expect(play.next().creatures.dragon.altitude).toBe(940);
  });

  test('a flyer that is also paralyzed cannot right itself', () => {
    expect(paralyzed(2000).do(afflict('prone')).next().due).toEqual(['dragon save']);
  });

  test('one healed from 0 HP wakes prone, so it drops once more and then rights itself', () => {
    const play = dragon(900)
      .do({ type: 'setLife', creature: 'dragon', to: 'stable' })
      .do({ type: 'heal', creature: 'dragon', amount: 5 });
    expect(play.said).toBe(
      'dragon heals to 5 HP. dragon is no longer unconscious. dragon is prone.',
    );
    expect(row(play, 'dragon').falling).toBe(
      'prone. Lands in 2 turns for 20d6, unless it rights itself.',
    );
    expect(play.next().answer('right', true).creatures.dragon).toMatchObject({
      altitude: 300,
      fall: null,
    });
  });

  test('a Dive’s limit is for the whole turn', () => {
    const dive = { type: 'dive', creature: 'dragon', distance: 300 };
    expect(dragon(2000).next().do(dive, dive).said).toContain('past its limit of 100 ft');
  });

  test('the GM can keep anyone aloft', () => {
    const play = paralyzed(400).do({ type: 'keepAloft', creature: 'dragon', always: true }).next();
    expect(play.creatures.dragon).toMatchObject({ altitude: 400, fall: null });
  });
});

describe('what is due', () => {
  test.each([
    ['600', 900],
    ['500', 1000],
  ])('at the %s ft rate, a stall costs one drop', (fallRate, after) => {
    const play = dragon(1500, { minimumSpeed: true, fallRate }).next();
    expect(promptView(play.battle, play.prompt('stall'), 'imperial')).toMatchObject({
      text: 'Athletics DC 20, unless it flew 40 ft',
      odds: '+7, 40%',
    });
    expect(play.answer('stall', false).creatures.dragon.altitude).toBe(1500);
    expect(row(play, 'dragon').falling).toBe(
      `stalled. Drops to ${after.toLocaleString('en')} ft next turn, then catches itself.`,
    );
    play.next(3);
    expect(play.creatures.dragon).toMatchObject({ altitude: after, fall: null });
  });

  test('no stall check is due with the rule off, on the ground, or after moving half its speed', () => {
    expect(dragon(500).next().due).toEqual([]);
    expect(dragon(0, { minimumSpeed: true }).next().due).toEqual([]);
    expect(
      dragon(500, { minimumSpeed: true }).next().do({ type: 'move', id: 'dragon', by: 40 }).due,
    ).toEqual([]);
  });

  test('in a wind that doubles the cost, half as far avoids the stall check', () => {
    const play = dragon(500, { minimumSpeed: true })
      .do({ type: 'setAir', wind: { speed: 80, unit: 'mph' } })
      .next();
    expect(promptView(play.battle, play.prompt('stall'), 'imperial').text).toContain('flew 20 ft');
    expect(play.do({ type: 'move', id: 'dragon', by: 19 }).due).toEqual(['dragon stall']);
    expect(play.do({ type: 'move', id: 'dragon', by: 1 }).due).toEqual([]);
  });

  test('flying to a grapple is movement, and one stall check gives way to the next', () => {
    const play = dragon(500, { minimumSpeed: true }).creature('harpy', stats(), 450);
    expect(play.next(2).due).toEqual(['harpy stall']);
    expect(play.next().due).toEqual(['dragon stall']);
    expect(play.do({ type: 'grapple', creature: 'dragon', target: 'harpy' }).due).toEqual([]);
  });

  test('no save is offered to wake a faller at 0 HP', () => {
    const play = dragon(2000).do({ type: 'setLife', creature: 'dragon', to: 'stable' });
    expect(play.next().due).toEqual([]);
    expect(play.creatures.dragon.altitude).toBe(1400);
  });

  test('a flyer that ends its turn in a narrow gap falls at once, and not twice', () => {
    const play = dragon(2000)
      .do({ type: 'setGap', creature: 'dragon', gap: 10 })
      .next()
      .answer('squeeze', false);
    expect(play.creatures.dragon.altitude).toBe(1400);
    expect(
      play.do({ type: 'setGap', creature: 'dragon', gap: null }).creatures.dragon.fall,
    ).toBeNull();
  });

  test('above twice its limit the GM is asked who falls, once, and no stall check is due', () => {
    const play = dragon(900, { minimumSpeed: true }).creature('bat', stats({ size: 'tiny' }), 900);
    play.do({ type: 'setAir', wind: { speed: 61, unit: 'mph' } });
    expect(play.due).toEqual(['bat gale']);
    expect(play.answer('gale', true).next(2).due).toEqual(['dragon stall']);
  });

  test.each([
    ['2014', 19, 10],
    ['2014', 70, 35],
    ['2024', 70, 30],
  ])('in %s, %i damage to the caster asks for a DC %i save', (edition, amount, dc) => {
    const play = new Play({ edition })
      .creature('wizard', stats({ fly: 0 }))
      .creature('ogre', stats({ fly: 0 }));
    play.do(
      { type: 'setMagic', creature: 'ogre', magic: { caster: 'wizard', speed: 60, hovers: true } },
      { type: 'move', id: 'ogre', to: 90 },
    );
    expect(play.do({ type: 'hurt', creature: 'ogre', amount }).due).toEqual([]);
    expect(play.do({ type: 'hurt', creature: 'wizard', amount }).prompt('concentration').dc).toBe(
      dc,
    );
    expect(play.answer('concentration', false).creatures.ogre.fall).toMatchObject({ from: 90 });
  });

  test('a paralyzed wizard on her own spell falls', () => {
    const play = new Play().creature('wizard', stats({ fly: 0 }));
    play.do(
      {
        type: 'setMagic',
        creature: 'wizard',
        magic: { caster: 'wizard', speed: 60, hovers: true },
      },
      { type: 'move', id: 'wizard', to: 90 },
    );
    expect(play.do(afflict('restrained', null, 'wizard')).creatures.wizard.fall).toBeNull();
    expect(play.do(afflict('paralyzed', null, 'wizard')).creatures.wizard).toMatchObject({
      effects: [{ name: 'Restrained' }, { name: 'Paralyzed' }],
      fall: { from: 90 },
    });
  });
});

describe('turns and durations', () => {
  const trio = () => dragon(0).creature('monk', stats()).ship('ship', 'Wright');

  test('initiative decides the order, ships included, and the round turns over at the top', () => {
    const play = trio().do({ type: 'setInitiative', scores: { monk: 18, ship: 3 } });
    const turns = [1, 2, 3, 4].map(
      () => `${play.next().battle.scene.turn.of} ${play.battle.scene.round}`,
    );
    expect(turns).toEqual(['monk 1', 'ship 1', 'dragon 1', 'monk 2']);
  });

  test.each([
    [{ kind: 'turn', edge: 'start', of: 'monk' }, 3],
    [{ kind: 'turn', edge: 'end', of: 'monk' }, 4],
    [{ kind: 'turn', edge: 'start', of: 'dragon' }, 2],
    [{ kind: 'rounds', rounds: 1 }, 3],
    [{ kind: 'rounds', rounds: 2 }, 6],
  ])('a stun on the monk’s turn that lasts %o ends after %i taps', (lasts, taps) => {
    const play = trio().next(2).do(afflict('stunned', lasts));
    expect(play.next(taps - 1).creatures.dragon.effects).toHaveLength(1);
    expect(play.next().creatures.dragon.effects).toEqual([]);
  });

  test('a condition that ends as its turn starts spares it the drop', () => {
    const play = dragon(500)
      .do(afflict('stunned', { kind: 'turn', edge: 'start', of: 'dragon' }))
      .next();
    expect(play.creatures.dragon).toMatchObject({ altitude: 500, fall: null });
  });

  test('removing the one whose turn it is passes the turn on', () => {
    expect(trio().next().do({ type: 'remove', id: 'dragon' }).battle.scene.turn.of).toBe('monk');
  });
});
