import { distance, type DistanceInput } from '../distance';
import { length } from '$lib/core/params';
import { calculator, SETTING_PARAMS } from './calculator';

export const DISTANCE = calculator({
  id: 'distance',
  params: {
    across: length('Across', 60),
    up: length('Up or down', 40),
    diagonals: SETTING_PARAMS.diagonals,
  },
  rule: distance,
  values: (input: DistanceInput) => input,
});
