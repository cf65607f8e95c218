/** For one situation, the row, the sheet, the calculator's link and the ask bar give one answer. */
import { expect, test } from 'vitest';
import { DRAGON, Play, stats } from '../../tests/support/play';
import { sampled } from '../../tests/support/random-battles';
import { asker } from '$lib/ask/ask';
import { conditionsOf, driftOf, exhaustionOf } from '$lib/battle/effects/effect';
import { follow, linkFor } from '$lib/rules/calculators';
import { formatLength } from '$lib/core/units';
import { statsOf } from '$lib/battle/lookup';
import { decide } from '$lib/battle/decide';
import { carrying, diveLimit } from '$lib/battle/sky/flight';
import { isDead } from '$lib/battle/sky/creature';
import { groups, inTheAir } from '$lib/battle/sky/groups';
import { promptView } from '$lib/battle/views/prompts';
import { subjectIn } from '$lib/battle/sky/subject';
import { creatureRows } from '$lib/battle/views/creature-rows';

/** What the calculator says, opened from the fight by someone whose own table has other rules. */
function calculator(id, battle, creature, table) {
  const link = linkFor(id, subjectIn(battle, creature), table);
  const elsewhere = { ...table, edition: '2014', fallRate: '600', diagonals: 'true' };
  return follow(link, elsewhere).value;
}

const carriers = sampled(13).flatMap(({ after: battle, table }) => {
  const rows = creatureRows(battle, table);
  // No calculator knows of the dead, or of any slow descent but feather fall.
  const known = ({ members }) => members.every((one) => !isDead(one) && !driftOf(one));
  return groups(battle)
    .filter(known)
    .map((group) => {
      const creature = group.carrier;
      const open = (id) => calculator(id, battle, creature, table);
      return { battle, table, group, creature, row: rows[creature.id], open };
    });
});

function those(fit) {
  const found = carriers.filter(fit);
  expect(found.length).toBeGreaterThan(20);
  return found;
}

const FORECAST = /Lands (?:on .+ )?(?:next turn|in (\d+) turns)(?: for (\d+d6)|, unhurt)/;

test('a faller’s row and its calculator give the same turn and the same dice', () => {
  for (const { row, open } of those(({ row }) => FORECAST.test(row.falling ?? ''))) {
    const [, turns = '1', dice = 'No damage'] = FORECAST.exec(row.falling);
    const { headline, value } = open('fall');
    expect([headline.replace(/ on turn \d+$/, ''), value.turn]).toEqual([dice, Number(turns)]);
  }
});

test('so do those of a rider or passenger', () => {
  const riders = those(
    ({ row, group }) => FORECAST.test(row.falling ?? '') && group.members.length > 1,
  );
  for (const { battle, table, group } of riders) {
    for (const member of group.members) {
      const [, turns = '1', dice = 'No damage'] = FORECAST.exec(
        creatureRows(battle, table)[member.id].falling,
      );
      const { headline, value } = calculator('fall', battle, member, table);
      expect([headline.replace(/ on turn \d+$/, ''), value.turn]).toEqual([dice, Number(turns)]);
    }
  }
});

test('left alone, a fall ends as its row said that it would', () => {
  const certain = ({ row, battle, group }) =>
    FORECAST.test(row.falling ?? '') &&
    !/unless that ends/.test(row.falling) &&
    !Object.values(battle.clocks).some(({ rate }) => rate) &&
    group.members.every(({ on }) => on?.kind !== 'slipping');
  for (const { row, creature, battle: start, table } of those(certain).slice(0, 150)) {
    const [, , dice] = FORECAST.exec(row.falling);
    let [battle, text] = [start, ''];
    while (battle.creatures[creature.id].fall) {
      const type = battle.scene.turn ? 'endTurn' : 'nextRound';
      ({ battle, text } = decide(battle, { type }, table.units).value);
    }
    const lands = `${creature.name}(, [^.]+| and [^.]+)? lands?( on [^.]+?)?`;
    expect(text).toMatch(new RegExp(dice ? `${lands} from [^:]+: ${dice}` : `${lands} unhurt`));
  }
});

test('a creature is falling just when its calculator says that it falls', () => {
  const byItself = ({ creature, group }) =>
    inTheAir(creature) &&
    !creature.keptAloft &&
    !creature.fall?.forced &&
    group.members.length === 1;
  for (const { row, open } of those(byItself)) {
    expect(open('aloft').headline).toBe(row.falling ? 'Falls' : 'Stays aloft');
  }
});

test('a row’s speed is the wind calculator’s, and the grapple sheet’s if it carries someone', () => {
  for (const { row, open, table, battle, creature } of those(({ row }) =>
    /^(Fly|Hover) \d/.test(row.movement),
  )) {
    const [speed] = /[\d.,]+ (ft|m)/.exec(row.movement);
    expect(formatLength(open('wind').value.distance, table.units)).toBe(speed);
    const load = carrying(subjectIn(battle, creature), table);
    if (!load?.value.can) continue;
    expect([load.headline, open('carry').headline]).toEqual(
      Array(2).fill(`Can carry, at ${speed}`),
    );
  }
});

test('the Dive sheet’s limit is the calculator’s', () => {
  for (const { battle, group, table, open } of those(
    ({ creature }) => inTheAir(creature) && !creature.fall,
  )) {
    expect(open('dive')?.headline).toBe(diveLimit(battle, group, table)?.headline);
  }
});

test('a stall prompt has the calculator’s DC', () => {
  const prompt = ({ battle, creature }) =>
    Object.values(battle.prompts).find(
      (due) => due.kind === 'stall' && due.creature === creature.id,
    );
  for (const one of those(prompt)) {
    const [dc] = /DC \d+/.exec(promptView(one.battle, prompt(one), one.table.units).text);
    expect(one.open('stall').headline).toContain(dc);
  }
});

test('the ask bar, told a creature’s situation in words, answers as its row does', () => {
  const plain = ({ creature, group, battle }) =>
    inTheAir(creature) &&
    group.members.length === 1 &&
    !(creature.keptAloft || creature.fall?.forced || creature.fall?.onto || battle.scene.noAir) &&
    creature.effects.length <= 1 &&
    exhaustionOf(creature) === 0 &&
    creature.effects.length === conditionsOf(creature).length;
  const asked = { aloft: 0, fall: 0, wind: 0 };
  for (const { creature, row, table, battle } of those(plain)) {
    const ask = asker([
      { id: 'zork', name: 'Zork', source: null, party: false, stats: statsOf(battle, creature) },
    ]);
    const reply = (topic, question) => {
      asked[topic]++;
      return ask(question, table).reading.ruling;
    };
    const [condition] = conditionsOf(creature);
    const { wind } = battle.scene;
    if (condition) {
      expect(reply('aloft', `${condition} zork`).headline).toBe(
        row.falling ? 'Falls' : 'Stays aloft',
      );
    }
    if (FORECAST.test(row.falling ?? '')) {
      const [, , dice = 'No damage'] = FORECAST.exec(row.falling);
      expect(reply('fall', `zork falls ${creature.fall.from} ft`).headline).toContain(dice);
    }
    if (wind && !condition && /^(Fly|Hover) \d/.test(row.movement)) {
      const { distance } = reply('wind', `zork wind ${wind.speed} mph`).value;
      expect(row.movement).toContain(formatLength(distance, table.units));
    }
  }
  expect(Math.min(...Object.values(asked))).toBeGreaterThan(10);
});

const answer = (play, id, ruling) =>
  calculator(ruling, play.battle, play.creatures[id], {
    ...play.battle.scene.rules,
    units: 'imperial',
  });

test('a paralyzed roc that has dropped from 650 ft to 50 takes 20d6 by its calculator too', () => {
  const play = new Play().creature('roc', DRAGON, 650);
  play.do({ type: 'addCondition', creature: 'roc', condition: 'paralyzed' }).next();
  expect(answer(play, 'roc', 'fall').headline).toBe('20d6 on turn 1');
});

test('while its landing is due, a creature’s calculator gives that landing’s dice', () => {
  const play = new Play({ fallRate: 'instant' }).creature('hero', stats({ fly: 0 }), 90);
  expect(answer(play, 'hero', 'fall').headline).toMatch(/^9d6/);
});

test('after a climb of 50 ft, a dragon’s calculator leaves it a Dive of 350', () => {
  const play = new Play().creature('dragon', DRAGON, 2000).next();
  expect(answer(play.do({ type: 'move', id: 'dragon', by: 50 }), 'dragon', 'dive').headline).toBe(
    '350 ft',
  );
});

test('three turns into a feather fall cast at 650 ft, the working gives 5d6, and no saves', () => {
  const play = new Play().creature('hero', stats({ fly: 0 }), 650);
  const { headline, working } = answer(
    play.do({ type: 'featherFall', creatures: ['hero'] }).next(3),
    'hero',
    'fall',
  );
  expect(headline).toBe('5d6 on turn 8');
  expect(working.map(({ text }) => text).join()).not.toMatch(/cast at|save/);
});
