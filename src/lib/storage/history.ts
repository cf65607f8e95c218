/** Writing to a battle. Each of these runs inside one `write`, on the row that it read there. */
import { reverse } from '$lib/battle/changes';
import { decide, type Action } from '$lib/battle/decide';
import { checkEntry, rewind } from '$lib/format/check-log';
import { flawIn } from '$lib/format/flaws';
import { withRolls } from '$lib/format/log-text';
import { FORMAT, type BattleRow, type LogEntry } from '$lib/format/stored';
import { fail, ok, type Result } from '$lib/core/result';
import type { Units } from '$lib/core/units';
import { readRow } from './current';
import { db } from './database';
import { OutdatedError } from './failures';

export type Direction = 'undo' | 'redo';

export interface Tap {
  action: Action;
  /** The units that its sentence is written in. */
  units: Units;
}

export async function readForWriting(id: string): Promise<BattleRow | undefined> {
  const row = await db.battles.get(id);
  if (row && row.format > FORMAT) throw new OutdatedError();
  return row;
}

/** `row` already has the next `seq`, and the battle and pointers as the entry leaves them. */
async function append(
  row: BattleRow,
  entry: Pick<LogEntry, 'kind' | 'text' | 'rolls' | 'changes' | 'under'>,
): Promise<BattleRow> {
  const saved = { ...row, said: entry.text, at: Date.now() };
  const { id, seq, at, battle } = saved;
  await Promise.all([
    db.battles.put(saved),
    db.log.add({ ...entry, battle: id, seq, at, round: battle.scene.round }),
  ]);
  return saved;
}

export async function commit(row: BattleRow, { action, units }: Tap): Promise<Result<BattleRow>> {
  const decided = decide(row.battle, action, units);
  if (!decided.ok) return decided;
  const { battle, changes, text, label, rolls } = decided.value;
  if (changes.length === 0 && !text) return ok(row);
  // Nothing is written that could not be read back.
  const flaw = flawIn(battle);
  if (flaw) return fail(flaw);
  const seq = row.seq + 1;
  const next = { ...row, seq, battle, undo: { seq, label }, redo: null };
  return ok(
    await append(next, {
      kind: 'do',
      text: withRolls(text || `${label}.`, rolls),
      rolls,
      changes,
      under: row.undo,
    }),
  );
}

/** Undo and redo are one move: reverse the entry on top of one stack, and push that on the other. */
export async function travel(row: BattleRow, direction: Direction): Promise<Result<BattleRow>> {
  const pointer = row[direction];
  if (!pointer) return fail(`There is nothing to ${direction}.`);
  const now = readRow(row);
  if (!now.ok) return now;
  const target = checkEntry(await db.log.get([row.id, pointer.seq]));
  const earlier = target.ok ? rewind(now.value.battle, target.value) : target;
  if (!target.ok || !earlier.ok) {
    return fail(`The log entry to ${direction} cannot be read. The battle can go on from here.`);
  }

  const other = direction === 'undo' ? 'redo' : 'undo';
  const seq = row.seq + 1;
  const changes = reverse(target.value.changes);
  const next = {
    ...row,
    seq,
    battle: earlier.value,
    [direction]: target.value.under,
    [other]: { ...pointer, seq },
  };
  const text = `${direction === 'undo' ? 'Undone' : 'Redone'}: ${pointer.label}.`;
  return ok(await append(next, { kind: direction, text, rolls: [], changes, under: row[other] }));
}
