import { bonus, choice, flag, length, optional } from '$lib/core/params';
import { AGES, SIZES } from '../sizes';
import { stall, type StallInput } from '../stall';
import { calculator, NAME_PARAM } from './calculator';

export const STALL = calculator({
  id: 'stall',
  params: {
    speed: optional(length('Fly speed'), 80),
    age: optional(choice('Dragon age', AGES, 'adult')),
    size: choice('Size', SIZES, 'medium'),
    moved: length('Moved'),
    bonus: optional(bonus('Athletics'), 0),
    hover: flag('Hovers, or magic holds it up'),
    name: NAME_PARAM,
  },
  fills: ['speed', 'age', 'size', 'bonus', 'hover'],
  rule: stall,
  values: (input: StallInput) => input,
});
