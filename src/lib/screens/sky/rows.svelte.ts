import { dequal } from 'dequal/lite';
import { rowsOf, type Row } from '$lib/battle/views/rows';
import { session } from '$lib/app/session.svelte';

// A row that reads as it did keeps its identity, so that a tap redraws only the rows it changed.
let last: Record<string, Row> = {};

const all = $derived.by(() => {
  const now = rowsOf(session.battle, session.table).map((row) =>
    dequal(row, last[row.id]) ? last[row.id]! : row,
  );
  last = Object.fromEntries(now.map((row) => [row.id, row]));
  return now;
});

/** The current battle's rows, worked out once for the list and for any panel. */
export const currentRows = (): Row[] => all;
