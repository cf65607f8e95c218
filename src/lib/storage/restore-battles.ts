/** A file's battles and ships. Each of these runs inside the one `write` of `restore`. */
import { dequal } from 'dequal/lite';
import type { Battle } from '$lib/battle/battle';
import { decide } from '$lib/battle/decide';
import { stem } from '$lib/battle/names';
import { refuse } from '$lib/battle/fight';
import { combatants } from '$lib/battle/lookup';
import { packShip, type PackedShip } from '$lib/battle/ships/packed';
import type { Ship } from '$lib/battle/ships/ship';
import type { WholeBattle } from '$lib/format/backup/contents';
import { checkEntry } from '$lib/format/check-log';
import { batches, type Progress } from '$lib/format/progress';
import type { BattleRow } from '$lib/format/stored';
import type { Result } from '$lib/rules/result';
import { readSettings } from '$lib/settings/settings';
import { listBattles, type Listed } from './battles';
import { currentRow, readRow } from './current';
import { db, getMeta, putMeta } from './database';
import { commit } from './history';
import { newId } from './ids';
import { storedEntries } from './log';
import type { Tally } from './restore';

export interface Arrived {
  row: BattleRow;
  /** It differs from a battle here with the same id, and is kept beside that one. */
  beside: boolean;
  current: boolean;
}

const orRefuse = <T>(result: Result<T>): T => (result.ok ? result.value : refuse(result.problem));

async function hasLog(here: BattleRow, { row, log }: WholeBattle, progress: Progress) {
  for (const [batch, share] of batches(log)) {
    progress(`Comparing ${row.battle.scene.name}`, share);
    const stored = await storedEntries(here.id, batch[0]!.seq, batch.at(-1)!.seq);
    const read = stored.map(checkEntry).map((one) => one.ok && { ...one.value, battle: row.id });
    if (!dequal(read, batch)) return false;
  }
  return true;
}

/** Whether the same state is stored, with the same history, under any id. */
async function isHere(listed: Listed[], whole: WholeBattle, progress: Progress): Promise<boolean> {
  const { id, at } = whole.row;
  for (const { row } of listed) {
    if (!row.ok || !dequal({ ...row.value, id, at }, whole.row)) continue;
    if (await hasLog(row.value, whole, progress)) return true;
  }
  return false;
}

async function isUnderWay(): Promise<boolean> {
  const now = readRow(await currentRow());
  if (!now.ok) return false;
  const { battle } = now.value;
  return combatants(battle).length + Object.keys(battle.clocks).length > 0;
}

export async function addBattles(
  incoming: readonly WholeBattle[],
  current: string | null,
  progress: Progress,
): Promise<Tally<Arrived>> {
  const listed = await listBattles();
  const added: Arrived[] = [];
  let chosen: Arrived | undefined;
  for (const whole of incoming) {
    // Dexie loses its transaction over a run of awaits that ask it nothing, so this is asked first.
    const beside = (await db.battles.where({ id: whole.row.id }).count()) > 0;
    if (await isHere(listed, whole, progress)) continue;

    const row = beside ? { ...whole.row, id: newId() } : whole.row;
    await db.battles.add(row);
    for (const [batch, share] of batches(whole.log)) {
      progress(`Adding ${row.battle.scene.name}`, share);
      await db.log.bulkAdd(batch.map((entry) => ({ ...entry, battle: row.id })));
    }
    added.push({ row, beside, current: false });
    if (whole.row.id === current) chosen = added.at(-1);
  }

  added.sort((a, b) => b.row.at - a.row.at);
  chosen ??= added[0];
  if (chosen && !(await isUnderWay())) {
    await putMeta('current', chosen.row.id);
    chosen.current = true;
  }
  return { added, same: incoming.length - added.length };
}

/** A ship, less all that joining a battle decides. */
function essence(battle: Battle, of: Ship): unknown {
  const { ship, clocks, notes } = packShip(battle, of);
  const { id, order, name, initiative, ...rest } = ship;
  return { rest, notes, clocks: clocks.map(({ id, order, ship, ...clock }) => clock) };
}

/** Gives the names under which they joined the current battle. */
export async function addShips(incoming: readonly PackedShip[]): Promise<Tally<string>> {
  const added: string[] = [];
  for (const packed of incoming) {
    const row = orRefuse(readRow(await currentRow()));
    const action = { type: 'bringShip', id: newId(), packed } as const;
    const { battle } = orRefuse(decide(row.battle, action));
    const brought = battle.ships[action.id]!;
    const isTwin = (other: Ship): boolean =>
      stem(other.name) === stem(brought.name) &&
      dequal(essence(row.battle, other), essence(battle, brought));
    if (Object.values(row.battle.ships).some(isTwin)) continue;

    orRefuse(await commit(row, { action, units: readSettings(await getMeta('settings')).units }));
    added.push(brought.name);
  }
  return { added, same: incoming.length - added.length };
}
