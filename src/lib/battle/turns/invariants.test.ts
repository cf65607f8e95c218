import { expect, test } from 'vitest';
import { named, played, sampled, sentences } from '../../../../tests/support/random-battles';
import { decide } from '../decide';

const inTheFight = ({ ships, creatures }) => [
  ...Object.keys(creatures).filter((id) => creatures[id].down?.kind !== 'dead'),
  ...Object.keys(ships).filter((id) => ships[id].hp > 0 && !ships[id].lost),
];

/** Those whose turn the step began. */
const began = ({ before, after: { scene } }) =>
  scene.turn && !scene.turn.lair && scene.tick > before.scene.tick
    ? [scene.turn.of, ...scene.turn.with]
    : [];

test('nobody has two turns in a round, and Next turn ends none before everyone has had one', () => {
  let rounds = 0;
  for (const game of played) {
    let [had, throughout] = [[], inTheFight(game[0].before)];
    for (const step of game) {
      const { action, before, after } = step;
      throughout = throughout.filter((id) => inTheFight(after).includes(id));
      if (after.scene.round > before.scene.round) {
        expect(after.scene.round).toBe(before.scene.round + 1);
        if (action.type === 'nextTurn' || action.type === 'remove') {
          expect(had).toEqual(expect.arrayContaining(throughout));
          rounds++;
        }
        [had, throughout] = [[], inTheFight(after)];
      }
      expect(began(step).filter((id) => had.includes(id))).toEqual([]);
      expect(inTheFight(after)).toEqual(expect.arrayContaining(began(step)));
      had.push(...began(step));
    }
  }
  expect(rounds).toBeGreaterThan(50);
});

const TURNING = ['nextTurn', 'nextRound', 'takeTurn', 'endTurn', 'remove', 'answer'];

test('nobody drops twice in a round, but for the drop that comes at once', () => {
  let drops = 0;
  for (const game of played) {
    let dropped = [];
    for (const { before, after, text } of game.filter(({ action }) =>
      TURNING.includes(action.type),
    )) {
      let atOnce = [];
      for (const sentence of sentences(text)) {
        if (/^Round \d+\.$/.test(sentence)) dropped = [];
        const [, who, verb] = /^(.+?) (drops? to|lands?|starts? to fall)\b/.exec(sentence) ?? [];
        if (!who) continue;
        const ids = named(who, after, before);
        if (verb.startsWith('start')) {
          if (after.scene.rules.fallRate !== '600') atOnce.push(...ids);
        } else if (ids.every((id) => atOnce.includes(id))) {
          atOnce = atOnce.filter((id) => !ids.includes(id));
        } else {
          // A deck that rises to meet a faller is a landing, but no drop.
          if (verb.startsWith('drop')) expect(ids.filter((id) => dropped.includes(id))).toEqual([]);
          dropped.push(...ids);
          drops++;
        }
      }
    }
  }
  expect(drops).toBeGreaterThan(200);
});

const WAYS_TO_RUN = {
  'Next turn': () => ({ type: 'nextTurn' }),
  'Next round': ({ scene }) => ({ type: scene.turn ? 'endTurn' : 'nextRound' }),
  'Take its turn': (battle) => ({ type: 'takeTurn', id: inTheFight(battle)[0] }),
};

/** A minute, and the round in which it began. */
const LONGEST = 11;

/** Battles with no spell that lasts for longer, and nobody who is coming down slowly. */
const isBrief = ({ creatures, scene }) =>
  Object.values(creatures)
    .flatMap(({ effects }) => effects)
    .every(({ name, ends }) => name !== 'Floating down' && !(ends?.round > scene.round + LONGEST));

test.each(Object.entries(WAYS_TO_RUN))(
  'with only %s, rounds pass, whatever is timed ends, and every faller comes down',
  (_, tap) => {
    const timed = ({ creatures }) =>
      Object.values(creatures).flatMap(({ effects }) => effects.filter(({ ends }) => ends));
    const falling = ({ creatures }) => Object.values(creatures).filter(({ fall }) => fall);
    const starts = sampled(197).filter(
      ({ after }) => inTheFight(after).length > 0 && isBrief(after),
    );
    for (let { after: battle } of starts) {
      const first = battle.scene.round;
      const highest = Math.max(
        0,
        ...Object.values(battle.creatures).map(({ altitude }) => altitude),
      );
      const last = first + LONGEST + Math.ceil(highest / 500) + 2;
      for (let taps = 0; timed(battle).length + falling(battle).length > 0; taps++) {
        battle = decide(battle, tap(battle)).value.battle;
        if (battle.scene.round > first + LONGEST) expect(timed(battle)).toEqual([]);
        if (battle.scene.round > last) expect(falling(battle)).toEqual([]);
        expect(taps).toBeLessThan(
          (battle.scene.round - first + 1) * (inTheFight(battle).length + 2),
        );
      }
    }
    expect(starts.filter(({ after }) => timed(after).length > 0).length).toBeGreaterThan(20);
  },
);
