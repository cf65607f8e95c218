import { describe, expect, test } from 'vitest';
import { text } from '../../../../tests/support/blocks';
import { describeDoes } from '../features/describe';
import { readBlock } from '../features/read-block';

const OLD = 'Its spellcasting ability is Wisdom (spell save DC 15, +7 to hit with spell attacks).';
const NEW =
  'It casts one of these, using Wisdom as the spellcasting ability (spell save DC 15, +7 to hit with spell attacks):';
const spellsOf = (parts) => readBlock(text(parts)).spells;
const listed = (parts) => spellsOf(parts).filter(({ key, listed }) => key === listed);
const costs = (parts) =>
  listed(parts).map(({ name, limit }) =>
    limit ? `${name}: ${limit.uses} of ${limit.pool}` : name,
  );
const casting = (words, more = {}) => ({ traits: { Spellcasting: words }, ...more });
const does = (parts) => spellsOf(parts).map((spell) => describeDoes(spell, 'imperial'));

describe('what a spell costs', () => {
  test.each([
    ['• Cantrips (at will): light, mending', ['Light', 'Mending']],
    [
      '- 1st level (4 slots): mage armor*\n* The imp casts it early.',
      ['Mage armor: 4 of 1st level slots'],
    ],
    ['9th level (1 slot): wish * The imp casts it early.', ['Wish: 1 of 9th level slots']],
    ['1st–5th level (3 5th-level slots): hex', ['Hex: 3 of 5th level slots']],
    ['**At Will:** *Light*, *Command* (level 2 version)', ['Light', 'Command']],
    ['2/Day Each: Fly, Web', ['Fly: 2 of Fly, 2 a day', 'Web: 2 of Web, 2 a day']],
    ['1/rest: fly, web', ['Fly: 1 of Spellcasting, 1 a rest', 'Web: 1 of Spellcasting, 1 a rest']],
    ['At will: light 3/day each: blur (self, or a friend)', ['Light', 'Blur: 3 of Blur, 3 a day']],
    ['At will:\nlight,\nmending.', ['Light', 'Mending']],
    ['It can cast detect evil and good and light at will.', ['Detect evil and good', 'Light']],
    ['At will: light, blur 1/week each: wish, gate', ['Light']],
    ['3rd level: fireball\nRituals: alarm\n[missing]/day: fly', []],
  ])('%j', (words, expected) => expect(costs(casting(`${OLD}\n${words}`))).toEqual(expected));

  test('spells that an action casts share its uses, and take the DC of Spellcasting', () => {
    const actions = {
      Spellcasting: `${NEW}\nAt Will: Light`,
      'Ward (3/Day)':
        'It casts Thunderwave or Shield in response to a blow, using the same spellcasting ability as Spellcasting.',
      Once: 'It casts Fly, using Wisdom as the spellcasting ability. It must then sleep for a week.',
    };
    expect(costs({ actions })).toEqual(['Light', 'Thunderwave: 3 of Ward', 'Shield: 3 of Ward']);
    expect(does({ actions })[1]).toBe('DC 15 Con, 15 ft cube, 2d8 thunder or half');
  });

  test('a trait that is not about spells has none', () => {
    expect(costs({ traits: { Moods: 'At will: sulk, shout' } })).toEqual([]);
  });
});

describe('what a spell does', () => {
  test.each([
    [4, '1d10'],
    [5, '2d10'],
    [10, '2d10'],
    [11, '3d10'],
    [17, '4d10'],
  ])('a fire bolt at level %i is %s', (level, dice) => {
    const words = `It is a ${level}th-level spellcaster. ${OLD}\nAt will: fire bolt`;
    expect(does(casting(words))).toEqual([`+7 to hit, ${dice} fire`]);
  });

  test('an innate cantrip goes by challenge, and any other with no level has no dice', () => {
    const bolt = (words) => does(casting(`${words}\nAt will: fire bolt`, { challenge: 6 }))[0];
    expect(bolt(`${OLD} It can innately cast:`)).toBe('+7 to hit, 2d10 fire');
    expect([bolt(OLD), bolt(NEW)]).toEqual(['+7 to hit, 0 fire', '+7 to hit, 0 fire']);
  });

  test('at a higher level, its damage is left to the GM', () => {
    const [own, higher] = ['8d6', '0'].map(
      (dice) => `DC 15 Dex, 20 ft sphere, ${dice} fire or half`,
    );
    const slots = `${OLD}\n3rd level (2 slots): fireball\n4th level (1 slot): blight`;
    expect(does(casting(slots))).toEqual([own, higher, '']);
    expect(does(casting(`${NEW}\n2/Day Each: Fireball (level 4 version)`))).toEqual([higher]);
  });

  test.each([
    ['the block gives no DC or bonus', 'It casts:\nAt will: fireball, fire bolt'],
    ['its DC is a sum', 'Its spell save DC 8 + its Wisdom.\nAt will: fireball, constructor'],
    ['a note may change it', `${OLD}\nAt will: fireball (deals cold), fire bolt (3d10)`],
    ['2024 changed it', `${NEW}\nAt Will: Ice Storm, Inflict Wounds`],
  ])('it is only counted if %s', (_, words) => expect(does(casting(words))).toEqual(['', '']));
});
