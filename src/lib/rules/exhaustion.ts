import type { Working } from './ruling';
import type { Edition, TableSettings } from './settings';
import { roundLength, tidy } from '$lib/core/units';

/** In 2014 a level halves speed and a later one stops it. In 2024 each level takes some off. */
export const EXHAUSTION = { halves: 2, stops: 5, feetPerLevel: 5, kills: 6 } as const;

/** What exhaustion leaves of a speed; `null` if that depends on a speed that is not known. */
export function exhaustedSpeed(
  speed: number | null,
  level: number,
  table: TableSettings,
): number | null {
  const { edition, units } = table;
  if (level >= (edition === '2014' ? EXHAUSTION.stops : EXHAUSTION.kills)) return 0;
  if (speed === null || level === 0) return speed;
  if (edition === '2024') return Math.max(0, tidy(speed - level * EXHAUSTION.feetPerLevel));
  return level >= EXHAUSTION.halves ? roundLength(speed / 2, units) : speed;
}

/** Gives `exhaustedSpeed`, and records the step in the working. */
export function exhaust(w: Working, speed: number | null, level: number): number | null {
  const left = exhaustedSpeed(speed, level, w.table);
  if (level === 0) return left;
  const cost =
    w.table.edition === '2024'
      ? `takes ${w.length(level * EXHAUSTION.feetPerLevel)} off its speed`
      : level >= EXHAUSTION.stops
        ? 'makes its speed 0'
        : `${level >= EXHAUSTION.halves ? 'halves' : 'does not change'} its speed`;
  w.step(`Exhaustion level ${level} ${cost}${left ? `: it flies ${w.length(left)}` : ''}.`, 'srd');
  return left;
}

/** In 2014, the level from which each kind of roll has disadvantage. In 2024, a penalty a level. */
const ON_ROLLS = { check: 1, attack: 3, save: 3, penaltyPerLevel: 2 } as const;

export function exhaustionOnRoll(
  level: number,
  roll: 'check' | 'attack' | 'save',
  edition: Edition,
): { disadvantage: boolean; penalty: number } {
  return edition === '2024'
    ? { disadvantage: false, penalty: level * ON_ROLLS.penaltyPerLevel }
    : { disadvantage: level >= ON_ROLLS[roll], penalty: 0 };
}
