/** Stat blocks coming into a battle, being read, and leaving with their last creature. */
import { dequal } from 'dequal/lite';
import { blankText, type BlockText } from '$lib/creatures/block-text';
import { readBlock } from '$lib/creatures/features/read-block';
import type { ReadBlock } from '$lib/creatures/features/reading';
import type { Battle } from './battle';
import { statBlockOf } from './lookup';
import type { Creature } from './sky/creature';
import type { StatBlock } from './stat-block';

/** Gives the id of a block that says just this: one that is there already, or else a new one. */
export function keepStatBlock(battle: Battle, owner: string, block: Omit<StatBlock, 'id'>): string {
  const same = Object.values(battle.statBlocks)
    .filter(({ id, ...other }) => dequal(other, block))
    .map(({ id }) => id);
  // The order of keys does not survive an undo, and must not decide anything.
  if (same.length > 0) return same.sort()[0]!;
  let id = owner;
  for (let number = 2; battle.statBlocks[id]; number++) id = `${owner}:${number}`;
  battle.statBlocks[id] = { id, ...block };
  return id;
}

export function settleStatBlocks({ statBlocks, creatures }: Battle): void {
  const used = new Set(Object.values(creatures).map(({ statBlock }) => statBlock));
  for (const id of Object.keys(statBlocks)) if (!used.has(id)) delete statBlocks[id];
}

const NO_TEXT = blankText();
const readings = new WeakMap<BlockText, ReadBlock>();

/** All that can be tapped in a creature's stat block. */
export function readingOf(battle: Battle, creature: Creature): ReadBlock {
  const text = statBlockOf(battle, creature).text ?? NO_TEXT;
  if (!readings.has(text)) readings.set(text, readBlock(text));
  return readings.get(text)!;
}
