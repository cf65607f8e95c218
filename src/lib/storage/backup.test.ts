import 'fake-indexeddb/auto';
import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { playDamagedBackups } from '../../../tests/support/damaged-backups';
import { fixture } from '../../../tests/support/fixtures';
import { vessel } from '../../../tests/support/play';
import { games, randomAction } from '../../../tests/support/random-actions';
import { backUp, dump, open, plant, quietly, travelAll, wipe } from '../../../tests/support/stored';
import { decide } from '$lib/battle/decide';
import { shipFiles } from '$lib/format/backup/write';
import { fiveETools } from '$lib/import/creatures/samples';
import { flawIn } from '$lib/format/flaws';
import { FORMAT } from '$lib/format/stored';
import { LIMITS } from '$lib/core/limits';
import { backupFiles, battleFiles } from './backup';
import { currentRow } from './current';
import { db } from './database';
import { deleteCreatures, followCreatures, ownCreatures, saveCreature } from './library';
import { entries } from './log';
import { backupSafety, noteBackup } from './safety';
import { TapQueue } from './taps';

const BACKUP = fixture('backup', FORMAT);
const KEPT = JSON.parse(fixture('database', FORMAT));
const [AMBUSH] = KEPT.battles;
const USUAL_LIMITS = { ...LIMITS };

const send = async (request) => new TapQueue().send(await currentRow(), request);
const act = (action) => send({ action, units: 'imperial' });
const hit = () => act({ type: 'damage', ship: 'cruzado', system: null, amount: 1 });

/** How many battles, ships, creatures and vessels a file adds. */
async function added(text: string) {
  const opened = await open(text);
  expect(opened.problem).toBeUndefined();
  const { battles, ships, creatures, vessels } = opened.value;
  return [battles, ships, creatures, vessels].map((tally) => tally.added.length);
}

beforeEach(() => plant(FORMAT, KEPT));
afterEach(() => {
  Object.assign(LIMITS, USUAL_LIMITS);
  vi.restoreAllMocks();
});

test('a backup opened on the phone that wrote it changes nothing', async () => {
  expect(await added(await backUp())).toEqual([0, 0, 0, 0]);
  expect(await dump()).toEqual(KEPT);
});

test('a battle that differs is kept beside mine, once, and the fight goes on', async () => {
  await hit();
  await saveCreature({ ...KEPT.creatures[0], name: 'Renamed' });
  const before = await dump();
  expect(await added(BACKUP)).toEqual([1, 0, 0, 0]);
  expect(await added(BACKUP)).toEqual([0, 0, 0, 0]);

  const after = await dump();
  for (const table of ['battles', 'log', 'creatures']) {
    expect(after[table]).toEqual(expect.arrayContaining(before[table]));
  }
  expect((await currentRow()).id).toBe(AMBUSH.id);
});

test('the same state by another history is another battle', async () => {
  expect(await added(BACKUP.replace('joins the battle.', 'drops in.'))).toEqual([1, 0, 0, 0]);
});

test('a battle sent alone becomes current only where none is under way', async () => {
  const [file] = (await battleFiles(AMBUSH)).files;
  expect([file.name, file.type]).toEqual(['Ambush-over-the-Mar-de-Oro.aloft.txt', 'text/plain']);
  await wipe();
  expect(await added(await file.text())).toEqual([1, 0, 0, 0]);
  expect(await currentRow()).toEqual(AMBUSH);

  await wipe();
  await act({ type: 'addShip', id: 'own', vessel: vessel('Wright') });
  expect(await added(await file.text())).toEqual([1, 0, 0, 0]);
  expect((await currentRow()).battle.ships).toHaveProperty('own');
});

test('a ship that is sent joins once, with its clocks and notes, and can be undone', async () => {
  const text = await shipFiles(AMBUSH.battle, AMBUSH.battle.ships.cruzado)[0].text();
  expect(await added(text)).toEqual([0, 0, 0, 0]);
  await wipe();
  await act({ type: 'addShip', id: 'cruzado', vessel: vessel('Cruzado') });
  expect(await added(text)).toEqual([0, 1, 0, 0]);
  expect(await added(text)).toEqual([0, 0, 0, 0]);

  const { battle, undo } = await currentRow();
  expect(undo.label).toBe('Add Cruzado 2');
  expect(Object.values(battle.clocks)).toMatchObject([{ kind: 'descent', rate: 50 }]);
  expect(Object.values(battle.notes)).toEqual([AMBUSH.battle.notes['cruzado:lift']]);
});

test('a ship that a full battle cannot take stops the whole file', async () => {
  const file = JSON.parse(await shipFiles(AMBUSH.battle, AMBUSH.battle.ships.gull)[0].text());
  const { battles } = JSON.parse(BACKUP.replace('joins the battle.', 'drops in.'));
  LIMITS.combatants = 7;
  await act({ type: 'addShip', id: 'seventh', vessel: vessel('Wright') });
  const before = await dump();
  expect((await open(JSON.stringify({ ...file, battles }))).problem).toMatch(/at most 7/);
  expect(await dump()).toEqual(before);
});

test('another tool’s creature is added once, however often it is listed or opened', async () => {
  expect(await added(JSON.stringify([fiveETools, fiveETools]))).toEqual([0, 0, 1, 0]);
  expect(await added(JSON.stringify(fiveETools))).toEqual([0, 0, 0, 0]);
});

test('a creature never takes the id of an SRD flyer', async () => {
  const creatures = [{ ...KEPT.creatures[0], id: 'srd:roc', name: 'Roc' }];
  const { value } = await open(JSON.stringify({ ...JSON.parse(BACKUP), creatures }));
  expect(value.creatures.added).toEqual([
    { ...creatures[0], id: expect.not.stringMatching(/^srd:/) },
  ]);
});

test('a failure at the last record adds none of the file, after any number of battles', async () => {
  await wipe();
  const before = await dump();
  const file = JSON.parse(BACKUP);
  const twins = Array.from({ length: 300 }, (_, n) => ({ ...before.battles[0], id: `twin${n}` }));
  file.battles.unshift(...twins.map((row) => ({ row, log: [] })));
  vi.spyOn(db.vessels, 'bulkAdd').mockRejectedValue(new Error('Full'));
  await expect(open(JSON.stringify(file))).rejects.toThrow('Full');
  expect(await dump()).toEqual(before);
});

test('rows that cannot be read are kept and backed up, and the backup opens', async () => {
  const smudged = { id: 'smudged', battle: 'illegible' };
  await Promise.all([db.battles, db.creatures, db.vessels].map((table) => table.add(smudged)));
  expect(await ownCreatures()).toMatchObject({ items: { length: 2 }, unreadable: 1 });

  const { files, caveats } = await backupFiles(quietly);
  const text = await files[0].text();
  expect(caveats).toHaveLength(3);
  expect(JSON.parse(text).aside.map(({ record }) => record)).toEqual([smudged, smudged, smudged]);
  await wipe();
  expect(await added(text)).toEqual([2, 0, 2, 1]);
});

test('an unreadable log entry stops undo there, but not the battle or its backup', async () => {
  await db.log.update([AMBUSH.id, 40], { changes: 'illegible', text: null });
  expect((await entries(AMBUSH.id, 39, 41))[1].text).toMatch(/cannot be read/);
  await expect(travelAll('undo')).rejects.toThrow(/cannot be read/);
  expect(await hit()).toMatchObject({ ok: true });

  const [{ battle, seq }, text] = [await currentRow(), await backUp()];
  expect(JSON.parse(text).aside).toHaveLength(seq + 1);
  await wipe();
  await open(text);
  expect(await currentRow()).toMatchObject({ battle, seq: 0, undo: null });
});

test.each([
  ['bytes', () => ({ fileBytes: new Blob([BACKUP]).size - 100 })],
  ['creatures', () => ({ creatures: 1000 })],
])('past the limit of %s a backup is several files, which each open', async (_, limits) => {
  const [one] = KEPT.creatures;
  const more = Object.assign(LIMITS, limits()).creatures === 1000 ? 1000 : 0;
  await db.creatures.bulkAdd(
    Array.from({ length: more }, (_, n) => ({ ...one, id: `n${n}`, name: `Drake ${n}` })),
  );
  const { meta, ...before } = await dump();
  const { files } = await backupFiles(quietly);
  expect(files.map(({ name }) => name.slice(-16))).toEqual([
    'part-1-of-2.json',
    'part-2-of-2.json',
  ]);

  await wipe();
  for (const file of files) {
    expect(file.size).toBeLessThanOrEqual(LIMITS.fileBytes);
    await added(await file.text());
  }
  expect(await dump()).toMatchObject(before);
});

test('a battle too long for one file opens as it stands, with its log set aside', async () => {
  LIMITS.fileBytes = 50_000;
  const { files, caveats } = await battleFiles(AMBUSH);
  expect(caveats[0]).toMatch(/too long for one file/);
  await wipe();
  await added(await files[0].text());
  expect((await currentRow()).battle).toEqual(AMBUSH.battle);
});

test('a tap or an edit puts the last backup behind', async () => {
  expect(await backupSafety()).toMatchObject({ behind: false });
  for (const change of [hit, () => deleteCreatures(['drake'])]) {
    await change();
    expect(await backupSafety()).toMatchObject({ behind: true });
    await noteBackup((await backupFiles(quietly)).mark);
    expect(await backupSafety()).toMatchObject({ behind: false });
  }
});

test('a list that follows the creatures agrees with reading them all again', async () => {
  const follow = followCreatures();
  const [drake] = KEPT.creatures;
  for (const change of [
    () => saveCreature({ ...drake, id: 'new', name: 'Albatross' }),
    () => saveCreature({ ...drake, name: 'Aardvark' }),
    () => deleteCreatures(['isolde']),
    () => saveCreature(drake).then(() => deleteCreatures(['new'])),
    () => open(JSON.stringify(fiveETools)),
  ]) {
    await change();
    expect(await follow()).toEqual(await ownCreatures());
  }
});

test('any game at all, with undo and redo, comes back whole from its backup', async () => {
  for (const game of fc.sample(games, { seed: 6, numRuns: 20 })) {
    await plant(FORMAT, KEPT);
    for (const [index, numbers] of game.entries()) {
      const { battle } = await currentRow();
      const action = randomAction(battle, numbers, `new${index}`);
      const decided = decide(battle, action);
      expect(decided.ok && flawIn(decided.value.battle)).toBeFalsy();
      await send(['undo', 'undo', 'redo'][numbers[7] % 10] ?? { action, units: 'imperial' });
    }
    const [row, text] = [await currentRow(), await backUp()];
    await wipe();
    await open(text);
    expect(JSON.parse(text).aside).toEqual([]);
    expect((await currentRow()).seq).toBe(row.seq);
  }
}, 120_000);

test('200 damaged backups are each refused, or can be shown and played at every step', async () => {
  const accepted = await playDamagedBackups(200);
  expect(accepted).toBeGreaterThan(20);
  expect(accepted).toBeLessThan(100);
});
