import { describe, expect, test } from 'vitest';
import { DEFAULT_TABLE } from '$lib/rules/settings';
import { DRAGON, Play, stats } from '../../../../tests/support/play';
import { sampled } from '../../../../tests/support/random-battles';
import { decide } from '../decide';
import { combatant } from '../lookup';
import { gatherCrowds } from './crowd-rows';
import { rowsOf } from './rows';
import { upNext } from './up-next';

const rows = ({ battle }) => rowsOf(battle, DEFAULT_TABLE);
const lines = (play) => gatherCrowds(play.battle, rows(play), 'imperial');
const names = (play) => lines(play).map(({ name }) => name);
const state = (row) => row.state.map(({ text }) => text).join(' · ');
const afflict = (creature, condition) => ({
  type: 'addCondition',
  creature,
  condition,
  lasts: null,
});

describe('a row', () => {
  test.each([
    ['nothing', [], 'Fly 80 ft'],
    ['a condition', [afflict('dragon', 'frightened')], 'Frightened'],
    ['a fall', [afflict('dragon', 'paralyzed')], 'Falling: 20d6 in 2 turns · Paralyzed'],
    ['being hidden', [{ type: 'setHidden', ids: ['dragon'], hidden: true }], 'Fly 80 ft · hidden'],
    ['help', [{ type: 'keepAloft', creature: 'dragon', always: true }], 'Kept aloft · Fly 80 ft'],
  ])('with %s to tell, says so, the worst first', (_, actions, expected) => {
    const play = new Play().creature('dragon', DRAGON, 900).do(...actions);
    expect(state(rows(play)[0])).toBe(expected);
  });

  test('asks nothing of a GM who gave only a name and an altitude', () => {
    const [row] = rows(new Play().creature('Kree', stats({ fly: null, hp: null }), 300));
    expect(row).toMatchObject({ altitude: '300 ft', ac: null, hp: null });
    expect(state(row)).toBe('Flying');
  });

  test('says what the one acting can still move, and starts afresh next turn', () => {
    const play = new Play().creature('harpy', stats({ fly: 60 }), 300).next();
    const movement = () => rows(play)[0].card.movement;
    play.do({ type: 'move', id: 'harpy', by: 10 });
    expect(movement()).toBe('50 ft left to fly');
    play.next().do({ type: 'setAir', wind: { speed: 55, unit: 'mph' }, noAir: false });
    expect(movement()).toBe('Fly 30 ft: wind');
    play.do({ type: 'move', id: 'harpy', by: 10 });
    expect(movement()).toBe('20 ft left to fly: wind');
    play.do({ type: 'move', id: 'harpy', by: 50 });
    expect(movement()).toBe('0 ft left to fly: wind');
  });
});

test('the one acting comes first, even out of order, and a lost ship last', () => {
  const play = new Play().ship('ship', 'Wright').creature('roc', stats()).creature('owl', stats());
  expect(names(play)).toEqual(['Wright', 'roc', 'owl']);
  play.do({ type: 'lose', ship: 'ship', lost: true }, { type: 'takeTurn', id: 'owl' });
  expect(names(play)).toEqual(['owl', 'roc', 'Wright']);
});

test('the dead sink to the end and say only that, and the dying say how it goes', () => {
  const play = new Play()
    .creature('imp', stats({ hp: 10 }))
    .creature('hero', stats({ hp: 10 }))
    .do({ type: 'identify', id: 'hero', side: 'party' }, afflict('imp', 'poisoned'))
    .do(...['imp', 'hero'].map((creature) => ({ type: 'hurt', creature, amount: 10 })));
  const [hero, imp] = rows(play);
  expect([hero.name, hero.token.state, imp.token.state]).toEqual(['hero', 'danger', 'out']);
  expect(state(hero)).toMatch(/^Dying/);
  expect(state(imp)).toBe('Dead');
});

describe('a crowd', () => {
  const harpies = () =>
    new Play().do({
      type: 'addCreatures',
      creatures: ['a', 'b', 'c'].map((id) => ({ id, name: 'Harpy', stats: stats({ hp: 38 }) })),
      altitude: 300,
    });

  test('is one row, with the sum of its HP, its spread of heights and a count of each trouble', () => {
    const play = harpies().do(
      { type: 'hurt', creature: 'a', amount: 10 },
      { type: 'move', id: 'c', to: 250 },
      afflict('a', 'poisoned'),
      afflict('b', 'poisoned'),
    );
    expect(lines(play)).toMatchObject([
      { name: 'Harpy × 3', altitude: '300 ft', downTo: 'to 250', hp: { hp: 104, max: 114 } },
    ]);
    expect(state(lines(play)[0])).toBe('2 Poisoned');
  });

  test('loses one that is given its own initiative', () => {
    const play = harpies().do({ type: 'setInitiative', scores: { b: 20 } });
    expect(names(play)).toEqual(['Harpy 2', 'Harpy × 2']);
  });
});

test('in any battle, everyone has one row, and Next turn names whom it goes to', () => {
  const battles = sampled(41).map(({ after }) => after);
  for (const battle of battles) {
    const listed = lines({ battle }).flatMap((line) => line.members ?? line);
    const ids = [...Object.keys(battle.ships), ...Object.keys(battle.creatures)];
    expect(listed.map(({ id }) => id).sort()).toEqual(ids.sort());

    const next = decide(battle, { type: 'nextTurn' });
    const turn = next.ok ? next.value.battle.scene.turn : null;
    if (!turn) continue;
    const acting = [turn.of, ...turn.with].map((id) => combatant(battle, id).name);
    expect(turn.lair ? ['Lair'] : acting).toContain(upNext(battle));
  }
  expect(battles.length).toBeGreaterThan(100);
});
