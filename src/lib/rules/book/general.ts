import { SQUARE } from '../distance';
import { formatLength, formatWeight, ROUNDED_TO, toStored } from '$lib/core/units';
import { say, type BookEntry } from './entry';

const KILOGRAM = toStored(1, 'weight', 'metric');

export const general = (): BookEntry[] => [
  {
    id: 'numbers',
    title: 'Rounding and units',
    also: 'round metric metres meters kilograms convert',
    statements: [
      say('Round down, unless a rule says otherwise.', 'srd'),
      say(
        `In metric, ${formatLength(SQUARE, 'imperial')} is ${formatLength(SQUARE, 'metric')} and ${formatWeight(KILOGRAM, 'imperial')} is ${formatWeight(KILOGRAM, 'metric')}, as tables play it.`,
        'ours',
      ),
      say(`A metric table works in metres, and rounds to the ${ROUNDED_TO.metric}.`, 'ours'),
    ],
  },
  {
    id: 'settings',
    title: 'The table’s choices',
    also: 'settings edition options',
    statements: [
      say(
        'Settings holds the edition, the fall rate, minimum flight speed, diagonals and units. Minimum speed governs fights only: the stall calculator always answers.',
        'gm',
      ),
      say('The airship rules serve both editions.', 'airship'),
    ],
  },
  {
    id: 'blanks',
    title: 'What the airship rules leave to you',
    also: 'naval combat attack bonus overdraw clock',
    statements: [
      say(
        'Vessel attacks, the optional Combat Speed rule and boarding checks are in “Naval Combat for D&D 5e”. Overdraw is in “Fortera, Overdraw, and Embedding”. Aloft holds neither text.',
        'airship',
      ),
      say(
        'So some numbers are yours. A battle asks once for attack bonuses, gun range at sea level, rates of descent and the length of a clock, and remembers them.',
        'gm',
      ),
      say(
        'Speed bands, boarding checks, Overdraw, units of Reserve and the size of any penalty are yours too. A ship’s note keeps them.',
        'gm',
      ),
    ],
  },
];
