/** Stat blocks of our own invention, with one of each kind of thing that a fight can tap. */
import { blankText } from '../../src/lib/creatures/block-text';

const features = (all) => Object.entries(all).map(([name, text]) => ({ name, text }));

export const text = ({ traits = {}, actions = {}, legendaryActions = {}, ...lines } = {}) => ({
  ...blankText(),
  ...lines,
  traits: features(traits),
  actions: features(actions),
  legendaryActions: features(legendaryActions),
});

export const STORM_DRAKE = text({
  saves: { con: 9, wis: 6 },
  damageImmunities: 'lightning',
  resistances: 'cold; bludgeoning, piercing, and slashing from nonmagical attacks',
  vulnerabilities: 'thunder',
  traits: { 'Legendary Resistance (2/Day)': 'It may turn a failed saving throw into a success.' },
  actions: {
    Bite: 'Melee Weapon Attack: +9 to hit, reach 10 ft., one target. Hit: 16 (2d10 + 5) piercing damage plus 7 (2d6) lightning damage.',
    Talons:
      'Melee Weapon Attack: +9 to hit, reach 5 ft., one target. Hit: 12 (2d6 + 5) slashing damage, and the target is grappled (escape DC 17). Until this grapple ends, the target is restrained.',
    Barb: 'Ranged Weapon Attack: +6 to hit, range 60/180 ft., one target. Hit: 6 (1d8 + 2) piercing damage, and the target must make a DC 14 Constitution saving throw, taking 10 (3d6) poison damage on a failed save, or half as much damage on a successful one.',
    'Squall (Recharge 5–6)':
      'It breathes lightning in a 60-foot line. Each creature in that line must make a DC 17 Dexterity saving throw, taking 44 (8d10) lightning damage on a failed save, or half as much damage on a successful one.',
    'Shriek (1/Day)':
      'Each creature within 60 feet of it must succeed on a DC 15 Wisdom saving throw or be frightened for 1 minute. A creature can repeat the saving throw at the end of each of its turns, ending the effect on itself on a success.',
  },
  legendaryActions: {
    Snap: 'The drake makes a bite attack.',
    'Wheel (Costs 2 Actions)': 'It flies up to half its speed.',
  },
});

/** The keys of its features, as the reader numbers them. */
export const [BITE, TALONS, BARB, SQUALL, SHRIEK] = [0, 1, 2, 3, 4].map((at) => `actions.${at}`);
export const [SNAP, WHEEL] = [0, 1].map((at) => `legendaryActions.${at}`);

export const HEDGE_WIZARD = text({
  traits: {
    Spellcasting: [
      'It is a 5th-level spellcaster (spell save DC 13, +5 to hit with spell attacks).',
      'Cantrips (at will): fire bolt',
      '2nd level (1 slot): blur, hold person',
      '3rd level (2 slots): fireball',
      '1/day each: fly, moth cloud',
    ].join('\n'),
  },
});

export const SPELLS = Object.fromEntries(
  ['fireBolt', 'blur', 'holdPerson', 'fireball', 'fly', 'mothCloud'].map((name, at) => [
    name,
    `traits.0.spell.${at}`,
  ]),
);
