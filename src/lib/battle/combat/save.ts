/** A breath, a spell or a sting that calls for saves: what it is, and how it goes for one target. */
import type { Save } from '$lib/creatures/features/reading';
import type { Share } from '$lib/rules/damage';
import { d20Result, type D20Result } from '$lib/rules/d20';
import type { Edge } from '$lib/rules/odds';
import { shareAfterSave } from '$lib/rules/saves';
import type { Battle } from '../battle';
import type { Creature } from '../sky/creature';
import { readingOf } from '../stat-blocks';
import { featureOf } from './counters';
import type { Resisting } from './dealing';
import { savingThrow, type SavingThrow } from './saving';

/** A player's spell has no stat block, so the GM gives this much of it. Its DC may be left out. */
export type CalledSave = Omit<Save, 'dc'> & { name: string; dc: number | null };

/** The save that a feature calls for, by itself or on a hit. */
export function saveOfFeature(battle: Battle, user: Creature, key: string): CalledSave | null {
  const { name = '', does } = featureOf(battle, user, key) ?? {};
  const save = does?.kind === 'save' ? does.save : does?.kind === 'attack' && does.attack.save;
  return save ? { ...save, name } : null;
}

export interface SaveTarget {
  id: string;
  /** From `rollD20s`, if Aloft rolled. */
  faces?: number[];
  edge?: Edge;
  /** The GM's word. `legendary` is a failure that Legendary Resistance turns into a success. */
  result?: 'fails' | 'saves' | 'legendary';
  resisting?: Resisting;
}

export interface SaveOutcome extends SavingThrow {
  roll: D20Result | null;
  /** Both are `null` until a roll, a condition or the GM says. */
  saved: boolean | null;
  share: Share | null;
}

export function saveOutcome(battle: Battle, save: CalledSave, target: SaveTarget): SaveOutcome {
  const creature = battle.creatures[target.id]!;
  const { evasion, magicResistance } = readingOf(battle, creature);
  const edge = target.edge ?? (save.spell && magicResistance ? 'advantage' : 'normal');
  const saving = savingThrow(battle, creature, save, edge);
  const roll = saving.test && target.faces ? d20Result(saving.test, target.faces) : null;
  const byRule = saving.fails ? false : (roll?.succeeds ?? null);
  const saved = target.result ? target.result !== 'fails' : byRule;
  return {
    ...saving,
    roll,
    saved,
    share: saved === null ? null : shareAfterSave(save, saved, evasion),
  };
}
