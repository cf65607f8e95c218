import { expect, test } from 'vitest';
import { text } from '../../../../tests/support/blocks';
import { Play, stats } from '../../../../tests/support/play';
import { conditionsOf } from '../effects/effect';

const CALL = 'Each creature that hears must succeed on a DC 11 Wisdom saving throw or';
const AGAIN = 'It can repeat the saving throw at the end of each of its turns.';
const sing = (words, immunities = []) =>
  new Play()
    .add('siren', { stats: stats(), text: text({ actions: { Song: words } }) }, 0)
    .add('foe', { stats: stats({ hp: 60, immunities }) }, 0)
    .do({
      type: 'callSave',
      creature: 'siren',
      cause: { feature: 'actions.0' },
      targets: [{ id: 'foe', result: 'fails' }],
      conditions: [0, 1],
    });

test.each([
  `${CALL} be charmed. While charmed by the siren, a target is incapacitated and hums. ${AGAIN}`,
  `${CALL} be charmed. A charmed creature is incapacitated. ${AGAIN}`,
  `${CALL} be charmed. The target is also incapacitated while charmed in this way. ${AGAIN}`,
  'Wisdom Saving Throw: DC 11, each creature. Failure: The target has the Charmed condition and repeats the save at the end of each of its turns. While Charmed, the target has the Incapacitated condition.',
])(
  'a condition that comes with another ends on the same save, and spares the immune: %s',
  (words) => {
    const { foe } = sing(words).creatures;
    expect(conditionsOf(foe)).toEqual(['charmed', 'incapacitated']);
    expect(foe.effects.map(({ save }) => save.dc)).toEqual([11]);
    expect(sing(words, ['charmed']).creatures.foe.effects).toEqual([]);
  },
);

test.each([
  [
    'fall unconscious for 1 minute. This effect ends for a creature if the creature takes damage.',
    ['prone'],
  ],
  [
    'be poisoned. The target is also unconscious while poisoned. The target wakes up if it takes damage.',
    ['poisoned', 'prone'],
  ],
  [
    'be poisoned. If the save fails by 5 or more, the target falls unconscious until it takes damage.',
    ['poisoned', 'prone'],
  ],
  ['be charmed. Whenever it takes damage, it repeats the save.', ['charmed']],
])('damage ends only what the block says that it does: %s', (words, left) => {
  const play = sing(`${CALL} ${words}`).do({ type: 'hurt', creature: 'foe', amount: 1 });
  expect(conditionsOf(play.creatures.foe)).toEqual(left);
});
