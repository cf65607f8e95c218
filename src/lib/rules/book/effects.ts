import { FLY_SPELL, WINGED_BOOTS_2024, WINGS_OF_FLYING } from '../flying-magic';
import { say, type BookEntry, type Measures } from './entry';

export const effects = ({ length }: Measures): BookEntry[] => [
  {
    id: 'effects',
    title: 'Effects',
    also: 'effect spell caster concentrate duration',
    statements: [
      say(
        'An effect has a name and targets, and may have a caster who concentrates on it. Those in this chapter, and feather fall, are ready-made. Add any other by its name.',
        'ours',
      ),
      say(
        'A caster concentrates on one effect at a time. Starting another ends the first, for all of its targets.',
        'srd',
      ),
    ],
  },
  {
    id: 'flying-spells',
    title: 'Fly, levitate and gaseous form',
    also: 'levitation',
    statements: [
      say(
        `The fly spell gives a fly speed of ${length(FLY_SPELL)} and holds its target up, with concentration, for 10 minutes. When it ends, the target falls.`,
        'srd',
      ),
      say(
        `Levitate holds its target up, and moves it ${length(20)} up or down a turn, with concentration, for 10 minutes. When it ends, the target floats down.`,
        'srd',
      ),
      say(`A creature floats down from levitate at ${length(60)} a round.`, 'ours'),
      say(
        `Gaseous form gives a fly speed of ${length(10)} and holds its target up, with concentration, for 1 hour.`,
        'srd',
      ),
    ],
  },
  {
    id: 'flying-items',
    title: 'Winged boots and wings of flying',
    also: 'cloak',
    calculator: 'aloft',
    inputs: { magic: 'winged', speed: '0' },
    statements: [
      say(
        `Winged boots give a fly speed: the wearer’s walking speed in 2014, and ${length(WINGED_BOOTS_2024)} in 2024. When they run out, the wearer descends ${length(30)} a round.`,
        'srd',
      ),
      say(
        `Wings of flying give a fly speed of ${length(WINGS_OF_FLYING)}. When they run out, the wearer falls.`,
        'srd',
      ),
      say(
        'In 2014, winged boots and wings of flying hold their wearer up through any condition. In 2024 they do not.',
        'srd',
      ),
    ],
  },
  {
    id: 'hold-spells',
    title: 'Hold person and hold monster',
    also: 'paralysis',
    statements: [
      say(
        'Hold person and hold monster paralyze their target, with concentration, for 1 minute. It makes a Wisdom save as each of its turns ends, and is free on a success.',
        'srd',
      ),
    ],
  },
  {
    id: 'incapacitating-spells',
    title: 'Hypnotic pattern, hideous laughter and sleep',
    also: 'asleep charmed',
    statements: [
      say(
        'Hypnotic pattern leaves a target charmed and incapacitated, with a speed of 0. It lasts, with concentration, for 1 minute, or until the target takes damage.',
        'srd',
      ),
      say(
        'Hideous laughter leaves a target prone, incapacitated and unable to right itself, with concentration, for 1 minute. A Wisdom save ends it: one as each of its turns ends, and one with advantage whenever it takes damage.',
        'srd',
      ),
      say(
        'In 2014, sleep leaves a target unconscious for 1 minute, or until it takes damage.',
        'srd',
      ),
      say(
        'In 2024, sleep first incapacitates a target, which falls unconscious if it fails a second save. It lasts, with concentration, for 1 minute, or until the target takes damage.',
        'srd',
      ),
    ],
  },
  {
    id: 'restraints',
    title: 'Net, web and ensnaring strike',
    also: 'nets webs entangled',
    statements: [
      say(
        'A net or a web restrains a creature until it breaks free. The web spell also needs concentration.',
        'srd',
      ),
      say(
        'Ensnaring strike restrains its target, with concentration, for 1 minute or until it breaks free. Only the 2024 SRD has this spell.',
        'srd',
      ),
    ],
  },
  {
    id: 'stunning-strike',
    title: 'Stunning strike',
    also: 'stun',
    statements: [
      say(
        'A monk’s stunning strike stuns its target until the monk’s next turn: to its end in 2014, and to its start in 2024.',
        'srd',
      ),
    ],
  },
  {
    id: 'earthbind',
    title: 'Earthbind',
    also: 'earthbound',
    statements: [
      say(
        `Earthbind makes its target’s fly speed 0, with concentration, for 1 minute. The target descends ${length(60)} a round, and lands unhurt.`,
        'optional',
      ),
    ],
  },
];
