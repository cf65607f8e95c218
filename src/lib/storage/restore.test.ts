import 'fake-indexeddb/auto';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { vessel } from '../../../tests/support/play';
import { backUp, dump, open, travelAll, wipe } from '../../../tests/support/stored';
import { FORMAT } from '$lib/format/stored';
import { DEFAULT_SETTINGS } from '$lib/format/settings';
import * as sample from '$lib/import/creatures/text/samples';
import { editCreature } from '$lib/import/merge/edit';
import { listBattles, startBattle, switchBattle } from './battles';
import { currentRow } from './current';
import { db, getMeta } from './database';
import { ownCreatures, saveCreature } from './library';
import { CREATURE_SHELF, makeMoves } from './restore-library';
import { adoptSettings, saveSettings } from './settings';
import { TapQueue } from './taps';

const CREATURE = JSON.parse(fixture('backup', FORMAT)).creatures[0];

const send = async (request) => new TapQueue().send(await currentRow(), request);
const act = (action) => send({ action, units: 'imperial' });
const addShip = (id) => act({ type: 'addShip', id, vessel: vessel('Wright') });
const names = async () =>
  (await listBattles()).map(({ row }) => row.value.battle.scene.name).sort();
const edition = async () => (await currentRow()).battle.scene.rules.edition;

/** A metric, 2024 table, whose current battle is older, plays by 2014, and has something to redo. */
async function oldPhone() {
  await act({ type: 'renameBattle', name: 'Ambush' });
  await addShip('one');
  await addShip('two');
  await send('undo');
  const { id } = await currentRow();
  await startBattle('Chase');
  await saveSettings({ edition: '2024', units: 'metric' });
  await switchBattle(id);
  await saveCreature(CREATURE);
  return backUp();
}

beforeEach(wipe);

describe('a backup opened on a new phone', () => {
  test('leaves it just as the old one was', async () => {
    const backup = await oldPhone();
    const old = await dump();
    await wipe();
    expect((await open(backup)).value.tookSettings).toBe(true);
    const now = await dump();
    expect({ ...now, meta: [] }).toEqual({ ...old, meta: [] });
    const { current, settings } = Object.fromEntries(old.meta);
    expect(Object.fromEntries(now.meta)).toMatchObject({ current, settings });
  });

  test('keeps an empty first battle that the old phone had open', async () => {
    const { id } = await currentRow();
    await startBattle('Chase');
    await addShip('one');
    await switchBattle(id);
    const backup = await backUp();
    await wipe();
    await open(backup);
    expect([await names(), (await currentRow()).id]).toEqual([['Chase', 'First battle'], id]);
  });

  test.each([
    ['a setting was chosen', () => saveSettings({ fallRate: '500' }), []],
    ['a creature was typed', () => saveCreature({ ...CREATURE, id: 'jo', name: 'Jo' }), []],
    [
      'a ship was added and undone',
      () => addShip('own').then(() => send('undo')),
      ['First battle'],
    ],
    ['the battle was named', () => act({ type: 'renameBattle', name: 'Mine' }), ['Mine']],
  ])('only offers its settings if %s', async (_, use, kept) => {
    const backup = await oldPhone();
    await wipe();
    await use();
    await open(backup);
    expect((await getMeta('settings'))?.units).not.toBe('metric');
    expect(await names()).toEqual(['Ambush', 'Chase', ...kept]);
  });
});

describe('the table’s settings', () => {
  test('taken from a file change no battle', async () => {
    await addShip('one');
    const before = await currentRow();
    await adoptSettings({ ...DEFAULT_SETTINGS, edition: '2024' });
    expect(await getMeta('settings')).toMatchObject({ edition: '2024' });
    expect(await currentRow()).toEqual(before);
  });

  test('wipe no Redo', async () => {
    await addShip('one');
    await send('undo');
    const before = await currentRow();
    await saveSettings({ edition: '2024' });
    expect(await currentRow()).toEqual(before);
  });

  test('leave a restored battle that has rules of its own', async () => {
    const backup = await oldPhone();
    await wipe();
    await open(backup);
    const { value: before } = await send('redo');
    await saveSettings({ fallRate: 'instant' });
    expect(await currentRow()).toEqual(before);
  });

  test('are followed by a battle that plays by them', async () => {
    await addShip('one');
    await saveSettings({ edition: '2024' });
    expect(await edition()).toBe('2024');
  });
});

test('a battle kept beside mine is marked, once, and keeps its Undo and Redo', async () => {
  const backup = await oldPhone();
  await addShip('three');
  const [{ row }] = (await open(backup)).value.battles.added;
  await open(backup);
  expect(await names()).toEqual(['Ambush', 'Ambush (from file)', 'Chase']);

  await switchBattle(row.id);
  const redone = (await travelAll('redo')).at(-1);
  expect(Object.keys(redone.ships)).toEqual(['one', 'two']);
  expect((await travelAll('undo')).map(({ scene }) => scene.name)).toEqual([
    ...Array(3).fill('Ambush (from file)'),
    'First battle',
  ]);
  expect(JSON.parse(await backUp()).aside).toEqual([]);
});

test('a friend’s battle with the name of mine is marked too', async () => {
  await addShip('theirs');
  const backup = await backUp();
  await wipe();
  await addShip('mine');
  await open(backup);
  expect(await names()).toEqual(['First battle', 'First battle (from file)']);
});

test('300 creatures that differ change nothing until one choice changes all, or none', async () => {
  const flock = (fly) =>
    Array.from({ length: 300 }, (_, n) => ({
      ...CREATURE,
      id: `n${n}`,
      name: `Drake ${n}`,
      stats: { ...CREATURE.stats, fly },
    }));
  const speeds = async () => (await ownCreatures()).items.map(({ stats }) => stats.fly).sort();
  await db.creatures.bulkAdd(flock(30));
  const backup = await backUp();
  await db.creatures.bulkPut(flock(60));
  const { differences } = (await open(backup)).value.creatures;
  const move = (from, to) =>
    makeMoves(
      CREATURE_SHELF,
      differences.map((difference) => ({ difference, from, to })),
    );
  expect(await speeds()).toEqual(Array(300).fill(60));

  vi.spyOn(db.creatures, 'bulkDelete').mockRejectedValueOnce(new Error('Full'));
  await expect(move('keep', 'update')).rejects.toThrow('Full');
  expect(await speeds()).toEqual(Array(300).fill(60));

  await move('keep', 'both');
  expect(await speeds()).toEqual([...Array(300).fill(30), ...Array(300).fill(60)]);
  await move('both', 'update');
  expect(await speeds()).toEqual(Array(300).fill(30));
});

test('a stat block fills in a saved creature, and comes back from a backup with the user’s edit', async () => {
  const file = JSON.stringify(sample.fiveETools);
  const saved = async () => (await ownCreatures()).items;
  const [{ text: _, ...bare }] = (await open(file)).value.creatures.added;
  await saveCreature(bare);
  await open(file);
  expect(await saved()).toEqual([{ ...bare, text: sample.TEXT }]);

  const { name, party, stats } = bare;
  const text = { ...sample.TEXT, traits: [{ name: 'Odd', text: '<b>"Quoted"</b>\n*Starred*' }] };
  const edited = editCreature((await saved())[0], { name, party, stats, text });
  await saveCreature(edited);
  const backup = await backUp();
  await wipe();
  await open(backup);
  expect(await saved()).toEqual([edited]);
  expect((await open(file)).value.creatures).toMatchObject({ same: 1, differences: [] });
});
