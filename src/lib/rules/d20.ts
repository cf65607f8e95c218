/** What the faces of a d20 come to, for an attack, a check or a save. */
import { dice, roll, type Random } from '$lib/core/dice';
import type { Edge } from './odds';
import { attackHits, checkPasses } from './success';

export const rollD20 = (random: Random): number => roll(dice(1, 20), random).total;

export const TWO_D20 = dice(2, 20);

/**
 * Two dice are always rolled, so that whoever rolls need not know the rule. The second counts only
 * with advantage or disadvantage.
 */
export const rollD20s = (random: Random): { faces: number[] } => ({
  faces: roll(TWO_D20, random).faces,
});

/** A save is a check, as far as the die goes. */
export type D20Test = { bonus: number; edge?: Edge } & (
  { kind: 'check'; dc: number } | { kind: 'attack'; ac: number }
);

export type AttackTest = D20Test & { kind: 'attack' };

export interface D20Result {
  /** The faces that were looked at, and the one of them that counts. */
  faces: number[];
  face: number;
  total: number;
  succeeds: boolean;
}

export function d20Result(test: D20Test, rolled: readonly number[]): D20Result {
  const { bonus, edge = 'normal' } = test;
  const faces = rolled.slice(0, edge === 'normal' ? 1 : 2);
  const face = edge === 'advantage' ? Math.max(...faces) : Math.min(...faces);
  const total = face + bonus;
  const succeeds =
    test.kind === 'attack' ? attackHits(face, bonus, test.ac) : checkPasses(face, bonus, test.dc);
  return { faces, face, total, succeeds };
}
