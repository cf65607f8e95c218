/** Hit points running out: temporary HP, dying, death saves and death. */
import { plural } from '$lib/core/words';

export const DEATH_SAVE = { dc: 10, toSettle: 3 } as const;

/** The state of a creature that is at 0 HP. */
export type Down =
  { kind: 'dying'; successes: number; failures: number } | { kind: 'stable' } | { kind: 'dead' };

export interface Vitals {
  /** `null` where its HP is not kept. */
  hp: number | null;
  temp: number;
  down: Down | null;
}

export const DYING = { kind: 'dying', successes: 0, failures: 0 } as const;
const DEAD = { kind: 'dead' } as const;

function tally(down: Down | null, successes: number, failures: number): Down {
  const was = down?.kind === 'dying' ? down : DYING;
  const now = { ...was, successes: was.successes + successes, failures: was.failures + failures };
  if (now.failures >= DEATH_SAVE.toSettle) return DEAD;
  return now.successes >= DEATH_SAVE.toSettle ? { kind: 'stable' } : now;
}

export interface Blow {
  amount: number;
  critical: boolean;
  /** A character is dying at 0 HP, where a monster is dead. */
  character: boolean;
  maxHp: number;
  /** It is the rest of a hit that has already been counted, as a sting's poison is. */
  sameHit?: boolean;
}

export function afterDamage({ hp, temp, down }: Vitals, blow: Blow): Vitals {
  const { amount, critical, character, maxHp, sameHit } = blow;
  if (amount === 0 || down?.kind === 'dead') return { hp, temp, down };
  const through = Math.max(0, amount - temp);
  const left = {
    hp: hp === null ? null : Math.max(0, hp - through),
    temp: temp - (amount - through),
  };
  if (hp === null || through < hp) return { ...left, down };
  if (!character || through - hp >= maxHp) return { ...left, down: DEAD };
  if (hp === 0 && sameHit) return { ...left, down };
  return { ...left, down: hp > 0 ? DYING : tally(down, 0, critical ? 2 : 1) };
}

export type DeathSave = 'twenty' | 'success' | 'failure' | 'one';

export function deathSaveOf(face: number, total: number): DeathSave {
  if (face === 20) return 'twenty';
  if (face === 1) return 'one';
  return total >= DEATH_SAVE.dc ? 'success' : 'failure';
}

/** `null` is back on its feet, with 1 HP. */
export function afterDeathSave(down: Down | null, save: DeathSave): Down | null {
  if (save === 'twenty') return null;
  return save === 'success' ? tally(down, 1, 0) : tally(down, 0, save === 'one' ? 2 : 1);
}

/** "dying: 1 success, 2 failures" */
export function describeDown(down: Down): string {
  if (down.kind !== 'dying') return down.kind;
  const counts = [
    down.successes > 0 && plural(down.successes, 'success', 'successes'),
    down.failures > 0 && plural(down.failures, 'failure'),
  ].filter(Boolean);
  return counts.length > 0 ? `dying: ${counts.join(', ')}` : 'dying';
}
