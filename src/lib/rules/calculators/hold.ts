import { hold, type HoldInput } from '../hold';
import { choice, count, optional, weight } from '$lib/core/params';
import { SIZES } from '../sizes';
import type { Lacking } from '../subject';
import { calculator, NAME_PARAM } from './calculator';

export const HOLD = calculator({
  id: 'hold',
  params: {
    size: choice('Size', SIZES, 'medium'),
    strength: count('Strength', 10),
    gear: weight('Own gear'),
    leftHand: optional(weight('Left hand')),
    rightHand: optional(weight('Right hand')),
    leftFoot: optional(weight('Left foot')),
    rightFoot: optional(weight('Right foot')),
    mouth: optional(weight('Mouth')),
    name: NAME_PARAM,
  },
  fills: ['size', 'strength', 'gear'],
  rule: hold,
  values: (input: Lacking<HoldInput, 'strength'>) => input,
});
