import { parseDice } from '$lib/rules/parse-dice';
import { formatDice, type Dice } from '$lib/rules/dice';
import type { Param } from './params';

export const diceParam = (label: string, fallback: Dice): Param<Dice> => ({
  label,
  fallback,
  read: parseDice,
  write: formatDice,
});
