import { GROUNDING } from '../aloft';
import { PETRIFIED_WEIGHT } from '../carry';
import { CONCENTRATION } from '../concentration';
import { CONDITIONS, isIncapacitated } from '../conditions';
import { EXHAUSTION } from '../exhaustion';
import { capital, list } from '$lib/core/words';
import { say, type BookEntry, type Measures } from './entry';

const anyOf = (words: readonly string[]): string => list(words, 'or');

const groundedBy = (basis: 'aerial' | 'srd'): string =>
  capital(
    anyOf(CONDITIONS.filter((name) => GROUNDING[name]?.basis === basis && !GROUNDING[name].only)),
  );

const INCAPACITATING = CONDITIONS.filter((name) => isIncapacitated([name]));

export const stayingUp = ({ length }: Measures): BookEntry[] => [
  {
    id: 'staying-aloft',
    title: 'Staying aloft',
    also: 'conditions knocked vacuum wings need air immunity climbing',
    calculator: 'aloft',
    statements: [
      say(`${groundedBy('aerial')}: a flyer starts to fall.`, 'aerial'),
      say(
        `${groundedBy('srd')}, or with a fly speed of 0 for any other reason: the same. Being incapacitated and no more drops it in 2024, but not in 2014.`,
        'srd',
      ),
      say('Where there is no air, wings can neither take off nor stay up.', 'aerial'),
      say(
        `A creature gets no condition that it is immune to, unless you insist. One that wakes is still prone. A petrified one weighs ${PETRIFIED_WEIGHT} times as much.`,
        'srd',
      ),
      say('Climbing costs no more than level flight, and only the air sets a ceiling.', 'ours'),
      say(
        'Nobody falls from the ground or a deck. A grappled pair follows the rules for carrying.',
        'ours',
      ),
    ],
  },
  {
    id: 'hover-and-magic',
    title: 'Hovering and magic',
    also: 'hover concentration fly spell broom carpet potion winged boots',
    calculator: 'aloft',
    inputs: { magic: 'own' },
    statements: [
      say(
        'No condition drops a creature that hovers, and it never stalls. In 2014 the same goes for one that any magic holds up.',
        'srd',
        'ours',
      ),
      say(
        'In 2024 the magic must give hover, or hover itself. The fly spell, the potion, a broom and a carpet do. Winged boots and wings of flying do not.',
        'srd',
      ),
      say('Magic that is not named counts as hovering.', 'ours'),
      say(
        `It falls when that magic ends. A concentrating caster who takes damage makes a Constitution save: DC ${CONCENTRATION.leastDc} or half the damage, whichever is higher, and in 2024 at most ${CONCENTRATION.mostDc2024}.`,
        'srd',
      ),
      say(
        `A creature that is ${anyOf(INCAPACITATING)} loses its concentration, and any grapple that it holds. So ask whose magic it is: a caster on their own spell falls.`,
        'srd',
      ),
    ],
  },
  {
    id: 'exhaustion',
    title: 'Exhaustion',
    also: 'exhausted tired levels',
    calculator: 'aloft',
    inputs: { exhaustion: String(EXHAUSTION.stops) },
    statements: [
      say(`There are ${EXHAUSTION.kills} levels, and the last is death.`, 'srd'),
      say(
        `In 2014, level ${EXHAUSTION.halves} halves speed and level ${EXHAUSTION.stops} makes it 0. In 2024, each level takes off ${length(EXHAUSTION.feetPerLevel)}.`,
        'srd',
      ),
      say(
        'In 2014, exhaustion gives disadvantage on checks from level 1, and on attacks and saves from level 3. In 2024, each level takes 2 off all three.',
        'srd',
      ),
    ],
  },
];
