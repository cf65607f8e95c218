import { CAPACITY_PER_STRENGTH } from '../capacity';
import { GRAPPLE_DC_BASE } from '../contests';
import { formatDice } from '$lib/core/dice';
import { DROP, IMPROVISED } from '../dropped-object';
import { LIMB_SHARE } from '../hold';
import { SIZES, TYPICAL } from '../sizes';
import { capital } from '$lib/core/words';
import { say, type BookEntry, type Measures } from './entry';

export const carrying = ({ length, weight }: Measures): BookEntry[] => [
  {
    id: 'flying-or-walking',
    title: 'Flying or walking',
    also: 'take off takeoff land switch mode',
    calculator: 'grapple',
    statements: [
      say(
        'The last square that a creature moved decides which it is. Changing takes at least a square of movement, and what it has already moved comes off the new speed.',
        'flying',
        'srd',
      ),
    ],
  },
  {
    id: 'grappling',
    title: 'Grappling in the air',
    also: 'grapple grab snatch talons',
    calculator: 'grapple',
    statements: [
      say(
        'The attempt has disadvantage if either creature is flying. Otherwise it is an ordinary grapple.',
        'flying',
      ),
      say('In 2024 the target saves instead, so it saves with advantage.', 'ours'),
      say(
        `That save, and any escape, is against DC ${GRAPPLE_DC_BASE} + the grappler’s Strength modifier and proficiency bonus.`,
        'srd',
      ),
      say('You may add other advantage or disadvantage. One of each cancels.', 'flying', 'srd'),
      say(
        'It takes no roll if the target is willing or incapacitated. It fails if the target is immune.',
        'ours',
        'srd',
      ),
      say('The target can be one size larger than the grappler, and no more.', 'srd'),
      say(
        'A grapple that comes with a hit, as a roc’s talons do, gets no extra disadvantage. Its escape DC stands in for the flyer’s rolls.',
        'ours',
      ),
    ],
  },
  {
    id: 'carrying',
    title: 'Carrying a creature',
    also: 'carry capacity passenger load weight encumbrance',
    calculator: 'carry',
    grid: {
      head: ['Size', 'Strength ×', 'Typical weight', 'Typical height'],
      rows: SIZES.map((size) => [
        capital(size),
        weight(CAPACITY_PER_STRENGTH[size]),
        weight(TYPICAL[size].weight),
        length(TYPICAL[size].height),
      ]),
    },
    statements: [
      say('Carrying capacity is Strength × the weight for its size.', 'srd'),
      say(
        'A grappler can fly off with one creature, and only one, if its own gear, the creature and the creature’s gear are within its capacity.',
        'flying',
      ),
      say('Over capacity in the air, both fall, on the victim’s turn.', 'aerial', 'ours'),
      say('A passenger halves its fly speed, as in any grapple.', 'flying'),
      say(
        'It keeps its full speed if the passenger is two or more sizes smaller or, in 2024, Tiny.',
        'srd',
        'ours',
      ),
      say('A rider counts against capacity, but does not slow its mount.', 'srd', 'ours'),
      say(
        'Stat blocks give no weight or height. The typical ones are assumed until you correct them.',
        'ours',
      ),
    ],
  },
  {
    id: 'holding-on',
    title: 'Holding on',
    also: 'hold hang let go release break free escape contest',
    calculator: 'grapple',
    inputs: { stage: 'hold-on' },
    statements: [
      say(
        'A passenger that is let go, or breaks free, may try to hold on. It is a contest, each side choosing Athletics or Acrobatics, with no advantage or disadvantage unless you give it.',
        'flying',
      ),
      say('If the passenger ties or loses, it falls and takes the usual damage.', 'ours', 'flying'),
      say(
        'Size does not matter, though a great difference is worth a thought. A passenger that can fly catches itself.',
        'ours',
      ),
    ],
  },
  {
    id: 'clinging',
    title: 'The reversed grapple',
    also: 'cling clinging shake off drag down',
    calculator: 'grapple',
    inputs: { stage: 'cling' },
    statements: [
      say(
        'Once a passenger holds on, the flyer is the one grappled. In the air, it has disadvantage to break free.',
        'flying',
      ),
      say(
        'The clinging creature chooses: the flyer goes on at half speed, or its speed is 0 and both fall. While they fall, the flyer cannot break free.',
        'flying',
      ),
      say(
        'The flyer is now the victim, so they drop on its turn. The clinging creature may let go, which ends the fall for whichever can fly.',
        'ours',
      ),
      say(
        'So a pair stays up in two cases: the grappler flies within its capacity, or the clinging creature allows half speed.',
        'ours',
      ),
    ],
  },
  {
    id: 'holding-objects',
    title: 'Holding objects',
    also: 'hold item limb claw beak speech speak',
    calculator: 'hold',
    statements: [
      say(
        `Each free hand, foot or mouth holds one object, of up to 1/${1 / LIMB_SHARE} of carrying capacity. The whole load must still be within capacity.`,
        'flying',
      ),
      say(
        'That limb does nothing else in flight. A full mouth stops speech and verbal components.',
        'flying',
      ),
    ],
  },
  {
    id: 'dropping-objects',
    title: 'Dropping objects',
    also: 'drop dropped rock bomb item',
    calculator: 'drop',
    statements: [
      say(
        `It is an improvised ranged attack for ${formatDice(IMPROVISED)}, plus 1d6 bludgeoning for each full ${length(DROP.feetPerDie)}, up to ${DROP.mostDice}d6. Change the dice to suit the object.`,
        'flying',
      ),
      say(
        `Past ${length(DROP.normalRange)} the attack has disadvantage, out to ${length(DROP.longRange)}.`,
        'srd',
      ),
      say('Beyond that, you decide whether it can be aimed at all. The damage is the same.', 'gm'),
      say('Add no ability modifier. A critical hit doubles the dice.', 'ours'),
    ],
  },
];
