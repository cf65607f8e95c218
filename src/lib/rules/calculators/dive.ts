import { dive, type DiveInput } from '../dive';
import { flag, fleeting, length, optional } from '$lib/core/params';
import type { Lacking } from '../subject';
import { calculator, NAME_PARAM } from './calculator';
import { WINDY } from './windy';

export const DIVE = calculator({
  id: 'dive',
  params: {
    speed: length('Fly speed', 80),
    height: optional(length('Height')),
    spent: fleeting(length('Movement spent')),
    ...WINDY,
    loaded: flag('Halved by a passenger'),
    name: NAME_PARAM,
  },
  fills: ['speed', 'ignoresWind'],
  rule: dive,
  values: (input: Lacking<DiveInput, 'speed'>) => input,
});
