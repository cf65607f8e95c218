/** The save that keeps a ready-made effect off its target, for a GM who wants Aloft to roll it. */
import { d20Result, type D20Result } from '$lib/rules/d20';
import type { Battle } from '../battle';
import { savingThrow, type SavingThrow } from '../combat/saving';
import type { Creature } from '../sky/creature';
import { readingOf } from '../stat-blocks';
import type { ReadyMade } from './ready-made';

export interface FirstSave extends SavingThrow {
  roll: D20Result | null;
}

/** `null` if the effect allows no save. Magic Resistance counts against a spell. */
export function firstSave(
  battle: Battle,
  target: Creature,
  { resisted, concentration }: ReadyMade,
  dc: number | null,
  faces?: number[],
): FirstSave | null {
  if (!resisted) return null;
  const resists = concentration && readingOf(battle, target).magicResistance;
  const saving = savingThrow(
    battle,
    target,
    { ability: resisted, dc },
    resists ? 'advantage' : 'normal',
  );
  return { ...saving, roll: saving.test && faces ? d20Result(saving.test, faces) : null };
}
