import { DEATH_SAVE } from '../dying';
import { say, type BookEntry } from './entry';

export const hitPoints = (): BookEntry[] => [
  {
    id: 'damage',
    title: 'Damage and resistance',
    also: 'resistant vulnerable vulnerability immune immunity type average area',
    statements: [
      say('Damage to several targets at once is rolled once for them all.', 'srd'),
      say(
        'For each type of damage, halve it for a save, then halve it for resistance, then double it for vulnerability, rounding down each time. Immunity makes it 0. So 71 lightning, saved against and resisted, is 17.',
        'srd',
      ),
      say(
        'A resistance that has a condition, such as “from nonmagical attacks”, is shown, and you say whether it applies.',
        'ours',
      ),
      say(
        'Average damage is the figure that the stat block prints. On a critical hit it is the mean of the doubled dice, rounded down.',
        'ours',
      ),
    ],
  },
  {
    id: 'temporary-hp',
    title: 'Temporary HP',
    also: 'temp hit points',
    statements: [
      say(
        'Damage comes off temporary HP first. Two grants of them do not add up, and healing does not bring them back.',
        'srd',
      ),
      say('Damage that temporary HP soak up still calls for a concentration save.', 'srd'),
    ],
  },
  {
    id: 'zero-hp',
    title: 'At 0 HP',
    also: 'zero hit points dead die killed instant massive',
    statements: [
      say(
        'A character is any member of the party that is not a mount. Everyone else is a monster, and you can change either.',
        'ours',
      ),
      say('A monster dies at 0 HP, unless you say otherwise.', 'srd'),
      say(
        'A character at 0 HP is unconscious and dying. It dies outright if the damage left over is at least its maximum HP.',
        'srd',
      ),
      say('Nothing holds up the dead. One that dies in the air falls, even if it hovered.', 'ours'),
      say('A creature that drops to 0 HP loses its concentration, with no save.', 'srd'),
    ],
  },
  {
    id: 'death-saves',
    title: 'Death saves',
    also: 'dying save saving throw stable healing',
    statements: [
      say(
        `A dying creature rolls a d20 as each of its turns starts. A ${DEATH_SAVE.dc} or more is a success, and less is a failure. A 1 counts as two failures, and a 20 brings it back with 1 HP.`,
        'srd',
      ),
      say(
        `A dying creature is stable after ${DEATH_SAVE.toSettle} successes, and dead after ${DEATH_SAVE.toSettle} failures.`,
        'srd',
      ),
      say(
        'Damage to a creature at 0 HP is a failed death save, or two on a critical hit. Damage of at least its maximum HP kills it.',
        'srd',
      ),
      say('Any healing clears the count of death saves.', 'srd'),
    ],
  },
];
