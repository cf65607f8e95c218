import 'fake-indexeddb/auto';
import { describe, expect, test } from 'vitest';
import { playCampaign } from '../../../tests/fixtures/campaign';
import { fixture, fixtureFile, NEWEST_FORMAT } from '../../../tests/support/fixtures';
import { backUp, dump, open, plant, travelAll, wipe } from '../../../tests/support/stored';
import { newBattle } from '$lib/battle/battle';
import { decide } from '$lib/battle/decide';
import { FORMAT } from '$lib/format/stored';
import { STEPS } from '$lib/format/upgrades/steps';
import { listBattles, switchBattle } from './battles';
import { currentRow } from './current';
import { db } from './database';

const kept = (format: number) => JSON.parse(fixture('database', format));

/** What that format's rows are to become. It was read and checked, and no test writes it. */
const frozen = (format: number) =>
  format === FORMAT ? kept(format) : JSON.parse(fixture('upgraded', format));

const WAYS_IN = Object.entries({
  backup: async (format: number) => {
    await wipe();
    expect(await open(fixture('backup', format))).toMatchObject({ ok: true });
  },
  database: (format: number) => plant(format, kept(format)),
});

/** The battle before each entry, newest first, by nothing more than what a change is. */
function history({ id, battle }, log) {
  const battles = [structuredClone(battle)];
  for (const { changes } of log.filter((entry) => entry.battle === id).reverse()) {
    const earlier = structuredClone(battles.at(-1));
    for (const { kind, key, before } of changes) {
      if (kind === 'scene') earlier.scene = before;
      else if (before === null) delete earlier[kind][key];
      else earlier[kind][key] = before;
    }
    battles.push(earlier);
  }
  return battles;
}

/** What no upgrade may alter, read from a battle of any format. */
function essentials({ scene, ships, clocks, lashings, prompts, notes, calls, ...battle }) {
  const { turn, lair = null, ...setting } = scene;
  const creatures = Object.values(battle.creatures ?? battle.flyers).map((creature) => {
    const { id, name, side, hidden, initiative, altitude, hp, on, fall, down = null } = creature;
    const { stats } = battle.statBlocks?.[creature.statBlock] ?? creature;
    const does = creature.effects?.flatMap((effect) => effect.does);
    const conditions =
      does?.flatMap((one) => one.condition ?? []) ?? creature.conditions.map((one) => one.name);
    const byMagic = does?.some(({ kind }) => kind === 'flight') ?? creature.magic !== null;
    return [
      id,
      {
        name,
        side,
        hidden,
        initiative,
        altitude,
        hp,
        down,
        stats,
        on,
        conditions,
        byMagic,
        from: fall?.from,
      },
    ];
  });
  const due = Object.values(prompts)
    .map(({ id }) => id)
    .sort();
  const flying = Object.fromEntries(creatures);
  return { setting, lair, turn: turn?.of, ships, flying, clocks, lashings, due, notes, calls };
}

test('every format has its step and its fixtures', () => {
  expect([STEPS.length + 1, NEWEST_FORMAT]).toEqual([FORMAT, FORMAT]);
});

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))('format %i', (format) => {
  test.each(WAYS_IN)('its %s opens with nothing lost', async (_, bringIn) => {
    await bringIn(format);
    const { meta, battles, creatures, vessels } = await dump();
    const expected = frozen(format);
    expect(battles.filter(({ seq }) => seq > 0)).toEqual(expected.battles);
    expect([creatures, vessels]).toEqual([expected.creatures, expected.vessels]);
    const { current, settings } = Object.fromEntries(kept(format).meta);
    expect(Object.fromEntries(meta)).toMatchObject({ current, settings, format: FORMAT });
    expect(await db.waiting.count()).toBe(0);
    expect(JSON.parse(await backUp()).aside).toEqual([]);
  });

  test.each(WAYS_IN)('its %s has every entry, and every state that it had', async (_, bringIn) => {
    await bringIn(format);
    const [old, now] = [kept(format), await dump()];
    const words = ({ changes, ...entry }) => entry;
    expect(now.log.map(words)).toEqual(old.log.map(words));
    for (const row of old.battles) {
      const upgraded = now.battles.find(({ id }) => id === row.id);
      expect(history(upgraded, now.log).map(essentials)).toEqual(
        history(row, old.log).map(essentials),
      );
    }
  });

  test.each(WAYS_IN)('its %s undoes to the start, and back', async (_, bringIn) => {
    await bringIn(format);
    for (const { id } of await listBattles()) {
      await switchBattle(id);
      const back = await travelAll('undo');
      const { scene, calls } = back.at(-1);
      expect(back.at(-1)).toEqual(newBattle(scene.name, scene.rules, calls));
      expect((await travelAll('redo')).slice(0, back.length)).toEqual(back.reverse());
    }
  });

  test('at no point in it does the next tap bring anything but what was tapped', async () => {
    await plant(format, kept(format));
    const { battles, log } = await dump();
    for (const battle of battles.flatMap((row) => history(row, log))) {
      const { text, changes } = decide(battle, { type: 'renameBattle', name: 'X' }).value;
      expect([text, changes.length]).toEqual(['The battle is now called X.', 1]);
    }
  });
});

describe('sent in format 1', () => {
  const { battles } = frozen(1);

  test('a battle opens as it does from a backup', async () => {
    await wipe();
    await open(fixtureFile('battle.aloft.txt', 1));
    const row = await currentRow();
    expect(row).toEqual(battles.find(({ id }) => id === row.id));
    expect((await travelAll('undo')).at(-1).creatures).toEqual({});
  });

  test('a ship joins with its damage, clocks and notes', async () => {
    await wipe();
    const file = fixtureFile('ship.aloft.txt', 1);
    await open(file);
    const [sent] = JSON.parse(file).ships;
    const { ships, clocks, notes } = (await currentRow()).battle;
    const { id, order, ...ship } = sent.ship;
    expect(Object.values(ships)).toMatchObject([ship]);
    expect([clocks, notes].map((kept) => Object.keys(kept).length)).toEqual([2, 2]);
  });
});

test('the campaign that writes the fixtures still plays', async () => {
  await wipe();
  await playCampaign();
  expect((await dump()).log).toHaveLength(kept(FORMAT).log.length);
});
