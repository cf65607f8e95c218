/** Stat blocks coming into a battle, being read, and leaving with their last creature. */
import { dequal } from 'dequal/lite';
import { LIMITS } from '$lib/core/limits';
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

const NOTHING_READ = readBlock(blankText());

/** By block id. Each tap takes the battle afresh from storage, so a text is known by what it says. */
const readings = new Map<string, { text: BlockText; reading: ReadBlock }>();

/** All that can be tapped in a creature's stat block. */
export function readingOf(battle: Battle, creature: Creature): ReadBlock {
  const { id, text } = statBlockOf(battle, creature);
  if (!text) return NOTHING_READ;
  const known = readings.get(id);
  if (known && dequal(known.text, text)) return known.reading;
  if (readings.size >= LIMITS.combatants) readings.clear();
  const reading = readBlock(text);
  readings.set(id, { text, reading });
  return reading;
}
