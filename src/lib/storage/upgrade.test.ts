import 'fake-indexeddb/auto';
import { expect, test, vi } from 'vitest';
import { fixture } from '../../../tests/support/fixtures';
import { dump, open, plant, travelAll, wipe } from '../../../tests/support/stored';
import { packShip } from '$lib/battle/ships/packed';
import { currentRow } from './current';

vi.mock('$lib/format/versions', async (original) => {
  const { UPGRADES } = await original();
  const shout = (old) => ({ ...old, name: old.name.toUpperCase() });
  return { UPGRADES: [...UPGRADES, { ships: shout, creatures: shout }] };
});

const shipNames = (battles) =>
  new Set(battles.flatMap(({ ships }) => Object.values(ships).map(({ name }) => name)));

test.each([
  ['database', () => plant(1, JSON.parse(fixture('database')))],
  ['backup', () => wipe().then(() => open(fixture('backup')))],
])('one upgrade reaches the rows, the log and the library of an old %s', async (_, bringIn) => {
  await bringIn();
  expect((await dump()).creatures.map(({ name }) => name)).toEqual(['SQUALL DRAKE', 'ISOLDE']);
  expect(shipNames(await travelAll('undo'))).toEqual(
    new Set(['CRUZADO', 'CRUZADO 2', 'HELIOS TENDER', 'SOL NACIENTE', 'GAIVOTA']),
  );
});

test('a ship sent by an older release is upgraded as it joins', async () => {
  await wipe();
  const file = JSON.parse(fixture('backup'));
  const { battle } = file.battles[0].row;
  const ships = [packShip(battle, battle.ships.cruzado)];
  await open(JSON.stringify({ ...file, battles: [], ships }));
  expect(shipNames([(await currentRow()).battle])).toEqual(new Set(['CRUZADO']));
});

test('a row too damaged to upgrade is kept, and the rest are upgraded', async () => {
  const kept = JSON.parse(fixture('database'));
  const broken = { id: 'broken', format: 1, battle: 'smudged' };
  await plant(1, { ...kept, battles: [...kept.battles, broken] });
  expect((await dump()).battles).toContainEqual(broken);
  expect((await currentRow()).battle.ships.cruzado.name).toBe('CRUZADO');
});
