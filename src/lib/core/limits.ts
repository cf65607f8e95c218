import { formatNumber } from './words';

/** Past one of these the app refuses, with a message that names it. */
export const LIMITS = {
  number: 999_999,
  dice: 500,
  sides: 100,
  leastVesselHp: 10,
  name: 120,
  note: 10_000,
  blockText: 50_000,
  combatants: 200,
  fileBytes: 400_000_000,
  creatures: 50_000,
} as const;

export const TOO_MANY_CREATURES = `Too many creatures: the most in one file is ${formatNumber(LIMITS.creatures)}.`;
