import { formatDice, type Dice } from '$lib/core/dice';
import { drop, IMPROVISED, type DropInput } from '../dropped-object';
import { flag, length, optional, type Param } from '$lib/core/params';
import { parseDice } from '$lib/core/parse-dice';
import type { Lacking } from '../subject';
import { calculator } from './calculator';

const ownDice = (label: string): Param<Dice | null> =>
  optional({ label, fallback: IMPROVISED, read: parseDice, write: formatDice });

export const DROPPED = calculator({
  id: 'drop',
  params: {
    height: length('Height', 40),
    critical: flag('Critical hit'),
    object: ownDice('Dice for the object'),
    impact: ownDice('Dice for the fall'),
  },
  rule: drop,
  values: (input: Lacking<DropInput, 'height'>) => input,
});
