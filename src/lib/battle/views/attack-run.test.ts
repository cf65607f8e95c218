import { expect, test } from 'vitest';
import { text } from '../../../../tests/support/blocks';
import { Play, stats } from '../../../../tests/support/play';
import { nextAttack } from './attack-run';

const Claw =
  'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) slashing damage.';
const TWICE = text({ actions: { Multiattack: 'The imp makes two claw attacks.', Claw } });

/** The titles of so many taps on the first one's Claw, with a star on each that starts afresh. */
function titles(ids, block, taps, section = 'actions') {
  const creatures = ids.map((id) => ({ id, name: 'Imp', stats: stats(), text: block }));
  const play = new Play().do({ type: 'addCreatures', creatures }).next();
  let last;
  return Array.from({ length: taps }, () => {
    const next = nextAttack(play.battle, play.creatures.a, { name: 'Claw', section }, last);
    last = { attacker: next.attacker, made: next.made + 1 };
    return next.title + (next.continues ? '' : ' *');
  });
}

test('a Multiattack is counted, and starts afresh once it is done', () => {
  expect(titles(['a'], TWICE, 3)).toEqual(['Claw *', 'Claw, attack 2 of 2', 'Claw *']);
});

test('in a crowd, the attacks pass from each member to the next', () => {
  expect(titles(['a', 'b'], TWICE, 5)).toEqual([
    ...['Imp: Claw *', 'Imp: Claw, attack 2 of 2'],
    ...['Imp 2: Claw', 'Imp 2: Claw, attack 2 of 2', 'Imp: Claw *'],
  ]);
  expect(titles(['a', 'b'], text({ actions: { Claw } }), 2)).toEqual([
    'Imp: Claw *',
    'Imp 2: Claw',
  ]);
});

test('a legendary attack is no part of a Multiattack', () => {
  expect(titles(['a'], TWICE, 2, 'legendaryActions')).toEqual(['Claw *', 'Claw *']);
});
