import 'fake-indexeddb/auto';
import { describe, expect, test } from 'vitest';
import { playCampaign } from '../../../tests/fixtures/campaign';
import { fixture } from '../../../tests/support/fixtures';
import { backUp, dump, open, plant, travelAll, wipe } from '../../../tests/support/stored';
import { newBattle } from '$lib/battle/battle';
import { FORMAT } from '$lib/format/stored';
import { RECORD_TABLES, upgradeRecord } from '$lib/format/upgrade';
import { UPGRADES } from '$lib/format/versions';
import { listBattles, switchBattle } from './battles';

/** The records of that format's dump, in today's shapes. */
function expected(format: number) {
  const kept = JSON.parse(fixture('database', format));
  const upgraded = RECORD_TABLES.map((table) => [
    table,
    kept[table].map((record) =>
      UPGRADES.slice(format - 1).reduce((old, step) => upgradeRecord(table, old, step), record),
    ),
  ]);
  return Object.fromEntries(upgraded);
}

const WAYS_IN = {
  backup: async (format: number) => {
    await wipe();
    expect(await open(fixture('backup', format))).toMatchObject({ ok: true });
  },
  database: (format: number) => plant(format, JSON.parse(fixture('database', format))),
};

describe.each(Array.from({ length: FORMAT }, (_, index) => index + 1))('format %i', (format) => {
  test.each(Object.entries(WAYS_IN))('its %s opens with nothing lost', async (_, bringIn) => {
    await bringIn(format);
    const { meta, battles, ...rest } = await dump();
    expect({ battles: battles.filter(({ seq }) => seq > 0), ...rest }).toEqual(expected(format));
    expect(Object.fromEntries(meta).current).toBe(JSON.parse(fixture('backup', format)).current);
    expect(JSON.parse(await backUp()).aside).toEqual([]);
  });

  test.each(Object.entries(WAYS_IN))('its %s undoes to the start, and back', async (_, bringIn) => {
    await bringIn(format);
    for (const { id } of await listBattles()) {
      await switchBattle(id);
      const back = await travelAll('undo');
      const { scene, calls } = back.at(-1);
      expect(back.at(-1)).toEqual(newBattle(scene.name, scene.rules, calls));
      expect((await travelAll('redo')).slice(0, back.length)).toEqual(back.reverse());
    }
  });
});

test('the campaign that writes the fixtures still plays', async () => {
  await wipe();
  await playCampaign();
  expect((await dump()).log).toHaveLength(JSON.parse(fixture('database', FORMAT)).log.length);
});
