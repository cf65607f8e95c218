import { describe, expect, test } from 'vitest';
import { HEDGE_WIZARD, SPELLS, text } from '../../../../tests/support/blocks';
import { Play, stats } from '../../../../tests/support/play';
import { concentratingOn } from '../effects/lasting';
import { cardActions } from '../views/card';
import { spellGroups } from '../views/spells';
import { countersOf } from './counters';

const foe = (more) => stats({ hp: 60, abilities: { ...stats().abilities, dex: 10 }, ...more });
const fight = (foeText = null) =>
  new Play()
    .add('wizard', { stats: stats({ hp: 30 }), text: HEDGE_WIZARD }, 0)
    .add('foe', { stats: foe(), text: foeText }, 0);
const left = ({ battle, creatures }) =>
  countersOf(battle, creatures.wizard).map(({ left }) => left);
const held = ({ battle, creatures }) => concentratingOn(battle, creatures.wizard);
const cast = (feature, concentration) => ({
  type: 'castSpell',
  creature: 'wizard',
  feature,
  concentration,
});
const fireball = (target) => ({
  type: 'callSave',
  creature: 'wizard',
  cause: { feature: SPELLS.fireball },
  targets: [{ id: 'foe', ...target }],
  damage: [{ total: 28 }],
});
const HOLD = {
  type: 'addEffect',
  name: 'Hold person',
  targets: ['foe'],
  by: 'wizard',
  feature: SPELLS.holdPerson,
};

describe('casting', () => {
  test.each([
    ['a fireball', fireball({ result: 'fails' }), [1, 1, 1, 1]],
    ['hold person', HOLD, [0, 2, 1, 1]],
    ['blur, with a 3rd level slot', cast(`${SPELLS.blur}.3`), [1, 1, 1, 1]],
    ['a spell that Aloft does not know', cast(SPELLS.mothCloud), [1, 2, 1, 0]],
    [
      'a cantrip',
      { type: 'attack', creature: 'wizard', feature: SPELLS.fireBolt, target: 'foe', hit: false },
      [1, 2, 1, 1],
    ],
  ])('%s spends what it costs in the same action', (_, action, expected) => {
    expect(left(fight().do(action))).toEqual(expected);
  });

  test('a fireball is logged by name, and Magic Resistance gives advantage against it', () => {
    const roll = fireball({ faces: [12, 13] });
    expect(fight().do(roll).said).toContain('wizard’s Fireball. foe fails. foe takes 28');
    const resistant = text({ traits: { 'Magic Resistance': 'It shrugs off spells.' } });
    expect(fight(resistant).do(roll).creatures.foe.hp).toBe(46);
  });

  test('a spell that needs concentration ends the last, even if it is wasted', () => {
    const blurred = fight().do(HOLD, cast(SPELLS.blur, { rounds: 10 }));
    expect([held(blurred), blurred.creatures.foe.effects]).toEqual(['Blur', []]);
    expect(
      blurred.do({ type: 'hurt', creature: 'wizard', amount: 4 }).prompt('concentration').dc,
    ).toBe(10);
    expect(held(fight().do(HOLD, cast(SPELLS.blur, 'wasted')))).toBeUndefined();
    expect(held(fight().do(HOLD, cast(SPELLS.mothCloud)))).toBe('Hold person');
  });
});

test('a caster’s card has Spells, and none of their counters', () => {
  const { battle, creatures } = fight();
  expect(cardActions(battle, creatures.wizard)).toMatchObject({
    casts: true,
    main: [],
    counters: [],
  });
  expect(cardActions(battle, creatures.foe).casts).toBe(false);
});

test('the list gives the uses left, and a spell takes the lowest slot that there is', () => {
  const { battle, creatures } = fight().do(HOLD, cast(SPELLS.fly));
  const lines = spellGroups(battle, creatures.wizard).map(({ heading, counter, spells }) => [
    heading,
    counter?.left,
    ...spells.map(({ spell, spent }) => `${spell.name}: ${spent ? 'spent' : spell.heading}`),
  ]);
  expect(lines).toEqual([
    ['At will', undefined, 'Fire bolt: At will'],
    ['2nd level', 0, 'Blur: 3rd level', 'Hold person: 3rd level'],
    ['3rd level', 2, 'Fireball: 3rd level'],
    ['1 a day each', undefined, 'Fly: spent', 'Moth cloud: 1 a day each'],
  ]);
});
