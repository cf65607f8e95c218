import { say, type BookEntry } from './entry';

export const mounts = (): BookEntry[] => [
  {
    id: 'mounts',
    title: 'Mounts and riders',
    also: 'mount mounted rider ride riding dismount steed',
    calculator: 'carry',
    inputs: { size: 'large', speed: '80', rider: 'true' },
    statements: [
      say('A mount must be willing, and at least one size larger than its rider.', 'srd'),
      say('Getting on or off a mount costs half the rider’s speed.', 'srd'),
      say('A mount that its rider controls shares the rider’s place in the order.', 'srd'),
      say(
        'A rider does not halve its mount’s speed, as a grappled passenger would. A mount that is over its carrying capacity cannot fly.',
        'srd',
        'ours',
      ),
    ],
  },
  {
    id: 'falling-off',
    title: 'Falling off a mount',
    also: 'fall rider thrown unseated saddle strapped',
    statements: [
      say(
        'A rider that is knocked prone, or whose mount is moved against its will, makes a DC 10 Dexterity save or falls off.',
        'srd',
      ),
      say(
        'When a mount is knocked prone, in 2014 its rider comes off. In 2024 the rider stays on with a DC 10 Dexterity save.',
        'srd',
      ),
      say('An unconscious rider is prone, and fails the save to stay on.', 'srd'),
      say('Whether a rider that is strapped in stays on is up to you.', 'gm'),
      say(
        'A rider that stays on a falling mount falls with it, and both take the damage. The rider of a mount that is killed falls with it too, and may let go.',
        'ours',
      ),
    ],
  },
];
