import { say, type BookEntry } from './entry';

export const turns = (): BookEntry[] => [
  {
    id: 'turns',
    title: 'Turns',
    also: 'initiative order tie',
    statements: [
      say(
        'Everyone in the fight has one turn a round, and the round ends when all have had it.',
        'srd',
      ),
      say(
        'If the order changes, whoever has acted does not act again, and whoever has not still does. A newcomer acts this round if its place is still to come.',
        'ours',
      ),
      say('You order ties in initiative. Identical creatures may share one roll.', 'srd'),
      say(
        'The dead, and ships that are out of the fight, take no turn, but still fall or sink. What was to end on their turn ends at their place in the order, as it does for someone removed.',
        'ours',
      ),
      say(
        'A round passed without turns still does what they would have: fallers drop, effects run out, and what is due is asked.',
        'ours',
      ),
    ],
  },
  {
    id: 'recharge',
    title: 'Recharge and daily uses',
    also: 'breath weapon day long rest',
    statements: [
      say(
        'A creature that has spent an action marked “Recharge 5–6” rolls a d6 as each of its turns starts. On a number in that range, it has the action back.',
        'srd',
      ),
      say('A long rest restores all HP, and everything that has so many uses a day.', 'srd'),
    ],
  },
  {
    id: 'legendary',
    title: 'Legendary actions and resistance',
    also: 'action boss lair',
    statements: [
      say(
        'A legendary creature has 3 legendary actions, unless its stat block gives another number. It spends them after other creatures’ turns, and has them all back as its own turn starts.',
        'srd',
      ),
      say('An incapacitated creature cannot take a legendary action.', 'srd'),
      say('A use of Legendary Resistance turns a failed save into a success.', 'srd'),
      say('Lair actions, which are in the 2014 rules, come on initiative 20 and lose ties.', 'srd'),
    ],
  },
];
