import { browser } from '$app/environment';
import type { Battle } from '$lib/battle/battle';
import { apply, diff } from '$lib/battle/changes';
import type { Action, Decision } from '$lib/battle/decide';
import type { BattleRow } from '$lib/format/stored';
import { holdReload } from '$lib/offline/reload';
import { fail, type Result } from '$lib/core/result';
import type { TableSettings } from '$lib/rules/settings';
import { settings } from './settings.svelte';
import { currentRow, readRow } from '$lib/storage/current';
import { explain } from '$lib/storage/failures';
import type { Request } from '$lib/storage/taps';
import { watch } from '$lib/storage/watch';
import { afterPaint } from '$lib/ui/after-paint';
import { Late, NOT_LOADED } from '$lib/ui/late.svelte';

interface Unsaved {
  seen: BattleRow;
  request: Request;
  why: string;
}

/** The rules of the fight load just after it is first shown. A tap that comes sooner waits its turn. */
export const taps = new Late(async () => {
  const [{ TapQueue }, { decide }] = await Promise.all([
    import('$lib/storage/taps'),
    import('$lib/battle/decide'),
  ]);
  return { queue: new TapQueue(), decide };
});

/** The current battle as it is saved, and the way to act on it. */
class Session {
  row = $state.raw<BattleRow | null>(null);
  /** Why there is no battle to show. */
  problem = $state<string | null>(null);
  /** Why the last tap was refused. */
  refusal = $state<string | null>(null);
  /** Taps that storage failed to take. */
  unsaved = $state.raw<Unsaved[]>([]);

  /** For what is shown only while there is a row. */
  get battle(): Battle {
    return this.row!.battle;
  }

  get table(): TableSettings {
    return { ...this.battle.scene.rules, units: settings.units };
  }

  start(): void {
    const found = (stored: BattleRow | undefined): void => {
      this.problem = null;
      if (stored && this.#has(stored)) return;
      const read = readRow(stored);
      if (read.ok) return this.#show(read.value);
      this.row = null;
      this.problem = read.problem;
    };
    const follow = (): unknown => watch(currentRow, found, (problem) => (this.problem = problem));
    // A live query's first run would wait for a timer, behind hydration. It reports any failure.
    currentRow()
      .then(found, () => {})
      .finally(() => afterPaint(follow));
  }

  act(action: Action): void {
    this.send({ action, units: settings.units });
  }

  /** What `act` would do, with nothing saved. It is `undefined` until the rules have loaded. */
  preview(action: Action): Result<Decision> | undefined {
    return taps.module?.decide(this.battle, action, settings.units);
  }

  send(request: Request, seen = this.row): void {
    if (seen) void holdReload(this.#save(seen, request));
  }

  retry(): void {
    const again = this.unsaved;
    this.unsaved = [];
    for (const { seen, request } of again) this.send(request, seen);
  }

  async #save(seen: BattleRow, request: Request): Promise<void> {
    try {
      const queue = (await taps.load())?.queue;
      const result = queue ? await queue.send(seen, request) : fail(NOT_LOADED);
      this.refusal = result.ok ? null : result.problem;
      // It is committed, so the screen need not wait for the live query to read it back.
      if (result.ok && result.value.id === this.row?.id && !this.#has(result.value))
        this.#show(result.value);
    } catch (error) {
      this.unsaved = [...this.unsaved, { seen, request, why: explain(error) }];
    }
  }

  #has({ id, seq, format }: BattleRow): boolean {
    return id === this.row?.id && format === this.row.format && seq <= this.row.seq;
  }

  #show(row: BattleRow): void {
    const shown = this.row?.battle;
    this.refusal = null;
    this.row = { ...row, battle: shown ? apply(shown, diff(shown, row.battle)) : row.battle };
  }
}

export const session = new Session();

// The database opens while the page hydrates, and one live query serves every page of the fight.
if (browser) session.start();
