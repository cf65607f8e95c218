import { WAYS } from '../catch-reach';
import { FEATHER_FALL, RATES } from '../descent';
import { LANDING } from '../landing';
import { say, type BookEntry, type Measures } from './entry';

export const falling = ({ length }: Measures): BookEntry[] => [
  {
    id: 'falling',
    title: 'Falling',
    also: 'fall rate speed fast round turn recover plummet save deck opportunity teleport',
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
      say(
        `Nobody drops twice in a round, however pairs part or form and the order changes. The only exception is the first drop at the ${length(RATES[500].feet)} rate.`,
        'ours',
      ),
      say(
        'A fall that reaches the altitude of a deck may end on it, if you say so. That holds at every rate and for the faller’s own ship, until the landing is settled.',
        'gm',
        'ours',
      ),
      say('Falling past someone provokes no opportunity attack.', 'srd'),
      say('Whether teleporting ends a fall is up to you.', 'gm'),
    ],
  },
  {
    id: 'fall-damage',
    title: 'Falling damage',
    also: 'fall landing ground impact maximum cap terminal velocity evasion',
    calculator: 'fall',
    statements: [
      say(
        `Each full ${length(LANDING.feetPerDie)} is 1d6 bludgeoning, up to ${LANDING.mostDice}d6 at ${length(LANDING.mostDice * LANDING.feetPerDie)}.`,
        'aerial',
        'srd',
      ),
      say('A faller that takes any damage lands prone.', 'srd'),
      say('Count the whole unbroken fall, however many rounds it took.', 'ours'),
      say(
        'Size makes no difference. There is no save against the damage, so Evasion does nothing.',
        'srd',
        'ours',
      ),
    ],
  },
  {
    id: 'fall-rates',
    title: 'Other fall rates',
    also: 'instant xanathar optional',
    calculator: 'fall',
    inputs: { 'fall-rate': '500' },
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
    inputs: { feather: 'true' },
    statements: [
      say(
        `The faller sinks ${length(FEATHER_FALL.feet)} a round for ${FEATHER_FALL.rounds} rounds. Landing in that time does no damage.`,
        'srd',
      ),
      say(
        `At any fall rate, that is ${FEATHER_FALL.rounds} drops on the faller’s turns, from wherever it was cast, however late. If it runs out, the fall goes on and damage counts from there.`,
        'ours',
      ),
      say(
        `One casting takes up to ${FEATHER_FALL.targets} creatures within ${length(FEATHER_FALL.range)}, and ends for each as it lands.`,
        'srd',
      ),
      say(
        'Each keeps it, whoever it joins or parts from. A group drifts if its carrier has it, and a member that has it lands unhurt either way.',
        'ours',
      ),
    ],
  },
  {
    id: 'catching',
    title: 'Catching a faller',
    also: 'catch caught rescue falling friend ally',
    calculator: 'catch',
    inputs: { speed: '60', across: '20', below: '280' },
    statements: [
      say(
        `On its own turn, a flyer can catch a faller that is within its fly speed, or within ${WAYS.dash.times} × that by Dash. By Dive it reaches ${WAYS.dive.times} ×, if the faller is at least as far below as across. No published rule covers this.`,
        'ours',
      ),
      say(
        'Wind, a passenger and movement already spent shorten a catcher’s reach, as they do any flight.',
        'ours',
      ),
      say(
        'A catch takes a free hand and no action. It needs no roll if the faller is willing or helpless, and it hurts nobody.',
        'ours',
      ),
      say(
        'The catcher then carries the faller, within its carrying capacity. If the weight is too much, both fall from where they met.',
        'ours',
      ),
      say(
        'A creature that was caught is carried, not grappled. It is not asked to hold on when it is set down or let go.',
        'ours',
      ),
    ],
  },
  {
    id: 'soft-landing',
    title: 'Softening a landing',
    also: 'fall water sea monk slow resistance rage reaction',
    calculator: 'fall',
    inputs: { reaction: 'water' },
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
      say(
        'If you allow it, a conscious flyer that still has a fly speed, as when knocked prone, takes that speed off the distance before the dice are counted.',
        'optional',
      ),
    ],
  },
  {
    id: 'landing-on-a-creature',
    title: 'Landing on a creature',
    also: 'fall onto someone crush',
    calculator: 'fall',
    inputs: { onto: 'medium' },
    statements: [
      say(
        `If neither is Tiny, the one below makes a DC ${LANDING.dc} Dexterity save. On a failure they share the damage evenly, and it is knocked prone unless it is two or more sizes larger.`,
        'optional',
      ),
      say('Share the damage out before anything reduces it.', 'ours'),
    ],
  },
];
