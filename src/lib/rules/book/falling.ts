import { GROUNDING } from '../aloft';
import { CONCENTRATION } from '../concentration';
import { CONDITIONS, isIncapacitated } from '../conditions';
import { FEATHER_FALL, RATES } from '../descent';
import { LANDING } from '../landing';
import { capital, list } from '../words';
import { say, type Entry, type Measures } from './entry';

const anyOf = (words: readonly string[]): string => list(words, 'or');

const groundedBy = (basis: 'aerial' | 'srd'): string =>
  capital(
    anyOf(CONDITIONS.filter((name) => GROUNDING[name]?.basis === basis && !GROUNDING[name].only)),
  );

const INCAPACITATING = CONDITIONS.filter((name) => isIncapacitated([name]));

export const falling = ({ length }: Measures): Entry[] => [
  {
    id: 'falling',
    title: 'Falling',
    also: 'fall rate speed fast round turn catch recover plummet save',
    calculator: 'fall',
    statements: [
      say(
        `For as long as the cause lasts, a faller drops ${length(RATES[600].feet)} at the start of each of its turns. Any save against the cause comes at the end.`,
        'aerial',
      ),
      say('After the drop it has whatever actions and reactions its conditions leave it.', 'ours'),
      say(
        'When the cause ends, a creature that can use its fly speed catches itself where it is, unhurt. If an ally ends it before the faller’s turn, there is no drop at all.',
        'aerial',
      ),
      say(
        'A prone flyer drops first. On that same turn it can right itself, for half its fly speed.',
        'ours',
      ),
      say(
        'A grappled pair drops once a round, on the victim’s turn and never the grappler’s.',
        'aerial',
      ),
    ],
  },
  {
    id: 'fall-damage',
    title: 'Falling damage',
    also: 'fall landing ground impact maximum cap terminal velocity',
    calculator: 'fall',
    statements: [
      say(
        `Each full ${length(LANDING.feetPerDie)} is 1d6 bludgeoning, up to ${LANDING.mostDice}d6 at ${length(LANDING.mostDice * LANDING.feetPerDie)}.`,
        'aerial',
        'srd',
      ),
      say('A faller that takes any damage lands prone.', 'srd'),
      say('Count the whole unbroken fall, however many rounds it took.', 'ours'),
    ],
  },
  {
    id: 'fall-rates',
    title: 'Other fall rates',
    also: 'instant xanathar optional',
    calculator: 'fall',
    statements: [
      say(
        `A table may use ${length(RATES[500].feet)} at once, then as much again at the end of each of the faller’s turns, after that turn’s save.`,
        'optional',
        'ours',
      ),
      say('Or the faller may drop the whole way at once.', 'srd'),
    ],
  },
  {
    id: 'feather-fall',
    title: 'Feather fall',
    also: 'featherfall spell',
    calculator: 'fall',
    statements: [
      say(
        `The faller sinks ${length(FEATHER_FALL.feet)} a round for ${FEATHER_FALL.rounds} rounds. Landing in that time does no damage.`,
        'srd',
      ),
      say(
        `At any fall rate, that is ${FEATHER_FALL.rounds} drops on the faller’s turns, from wherever it was cast, however late. If it runs out, the fall goes on and damage counts from there.`,
        'ours',
      ),
    ],
  },
  {
    id: 'soft-landing',
    title: 'Softening a landing',
    also: 'fall water sea monk slow resistance rage reaction',
    calculator: 'fall',
    statements: [
      say('One reaction can soften a landing. An incapacitated faller has none.', 'srd'),
      say(
        `Into water, a DC ${LANDING.dc} Athletics or Acrobatics check halves the damage. This is a core rule in 2024, and an option in 2014.`,
        'srd',
        'optional',
      ),
      say(
        `A monk’s Slow Fall takes off ${LANDING.slowFallPerLevel} × its level, down to 0.`,
        'srd',
      ),
      say('Resistance halves what is left, last of all. The petrified have it.', 'srd'),
    ],
  },
  {
    id: 'landing-on-a-creature',
    title: 'Landing on a creature',
    also: 'fall onto someone crush',
    calculator: 'fall',
    statements: [
      say(
        `If neither is Tiny, the one below makes a DC ${LANDING.dc} Dexterity save. On a failure they share the damage evenly, and it is knocked prone unless it is two or more sizes larger.`,
        'optional',
      ),
      say('Share the damage out before anything reduces it.', 'ours'),
    ],
  },
  {
    id: 'staying-aloft',
    title: 'Staying aloft',
    also: 'conditions knocked vacuum wings need air',
    calculator: 'aloft',
    statements: [
      say(`${groundedBy('aerial')}: a flyer starts to fall.`, 'aerial'),
      say(
        `${groundedBy('srd')}, or with a fly speed of 0 for any other reason: the same. Being incapacitated and no more drops it in 2024, but not in 2014.`,
        'srd',
      ),
      say('Where there is no air, wings can neither take off nor stay up.', 'aerial'),
      say(
        'Nobody falls from the ground or a deck. A grappled pair follows the rules for carrying.',
        'ours',
      ),
    ],
  },
  {
    id: 'hover-and-magic',
    title: 'Hovering and magic',
    also: 'hover concentration fly spell levitate broom carpet',
    calculator: 'aloft',
    statements: [
      say(
        'No condition drops a creature that hovers or that magic holds up, and it never stalls.',
        'srd',
        'ours',
      ),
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
];
