import { Dexie, type Table } from 'dexie';
import { newBattle, type Battle } from '$lib/battle/battle';
import type { Creature } from '$lib/creatures/creature';
import { FORMAT, type BattleRow, type Entry, type OwnVessel } from '$lib/format/stored';
import { RECORD_TABLES, upgradeRecord } from '$lib/format/upgrade';
import { UPGRADES } from '$lib/format/versions';
import { DEFAULT_SETTINGS, type Settings } from '$lib/settings/settings';
import { newId } from './ids';

/** When a backup was made, and how far the library and each battle had got. */
export interface BackupMark {
  at: number;
  revision: number;
  seqs: Record<string, number>;
}

/** The single values that the `meta` table keeps. */
interface Meta {
  /** The id of the current battle. */
  current: string;
  settings: Settings;
  backedUp: BackupMark;
  /** The last change to the library, and the one creature that it touched, if that was all. */
  shelved: { revision: number; creature: string | null };
}

export const db = new Dexie('aloft', {
  chromeTransactionDurability: 'strict',
  // Dexie's cache would show a write before it is saved.
  cache: 'disabled',
}) as Dexie & {
  battles: Table<BattleRow, string>;
  log: Table<Entry, [battle: string, seq: number]>;
  creatures: Table<Creature, string>;
  vessels: Table<OwnVessel, string>;
  meta: Table<unknown, keyof Meta>;
};

db.version(1).stores({
  battles: 'id',
  log: '[battle+seq]',
  creatures: 'id',
  vessels: 'id',
  meta: '',
});

for (const [index, step] of UPGRADES.entries()) {
  db.version(index + 2).upgrade(async (transaction) => {
    for (const table of RECORD_TABLES) {
      await transaction
        .table(table)
        .toCollection()
        .modify((old, row) => void (row.value = upgradeRecord(table, old, step)));
    }
  });
}

export const getMeta = <Key extends keyof Meta>(key: Key): Promise<Meta[Key] | undefined> =>
  db.meta.get(key) as Promise<Meta[Key] | undefined>;

export const putMeta = <Key extends keyof Meta>(key: Key, value: Meta[Key]): Promise<unknown> =>
  db.meta.put(value, key);

export const newRow = (battle: Battle): BattleRow => ({
  id: newId(),
  format: FORMAT,
  seq: 0,
  said: '',
  at: Date.now(),
  undo: null,
  redo: null,
  battle,
});

// There is always a current battle, so nothing needs setting up.
db.on('populate', (transaction) => {
  const row = newRow(newBattle('First battle', DEFAULT_SETTINGS));
  void transaction.table('battles').add(row);
  void transaction.table('meta').add(row.id, 'current');
});
