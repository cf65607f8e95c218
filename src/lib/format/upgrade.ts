/** Applies one upgrade to a record and to every entity in it, for the database and for files. */
import { KINDS } from '$lib/battle/battle';
import type { PackedShip } from '$lib/battle/ships/packed';
import type { BattleRow, Entry } from './stored';
import type { Shape, Upgrade } from './versions';

export const RECORD_TABLES = ['battles', 'log', 'creatures', 'vessels'] as const;
type Table = (typeof RECORD_TABLES)[number];

/** The types are today's, and stand for as much of an old shape as says where its entities are. */
type Next = <T>(shape: Shape, old: T) => T;

function upgradeRow(row: BattleRow, next: Next): BattleRow {
  const battle = { ...row.battle, scene: next('scene', row.battle.scene) };
  for (const kind of KINDS.filter((kind) => kind in row.battle)) {
    const entities = Object.entries(battle[kind]).map(([key, old]) => [key, next(kind, old)]);
    battle[kind] = Object.fromEntries(entities);
  }
  return { ...row, format: row.format + 1, battle };
}

const upgradeEntry = (entry: Entry, next: Next): Entry => ({
  ...entry,
  changes: entry.changes.map((change) => ({
    ...change,
    before: next(change.kind, change.before),
    after: next(change.kind, change.after),
  })),
});

const upgradePacked = ({ ship, clocks, notes }: PackedShip, next: Next): PackedShip => ({
  ship: next('ships', ship),
  clocks: clocks.map((clock) => next('clocks', clock)),
  notes: notes.map((note) => ({ ...note, text: next('notes', note.text) })),
});

/** A record too damaged to upgrade is kept as it is, and must not stop the rest. */
export function upgradeRecord(table: Table | 'packed', record: unknown, step: Upgrade): unknown {
  const next: Next = (shape, old) =>
    old === null ? old : ((step[shape]?.(old as never) as typeof old) ?? old);
  try {
    if (table === 'packed') return upgradePacked(record as PackedShip, next);
    if (table === 'battles') return next(table, upgradeRow(record as BattleRow, next));
    return next(table, table === 'log' ? upgradeEntry(record as Entry, next) : record);
  } catch {
    return record;
  }
}
