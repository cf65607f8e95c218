import { catching, type CatchInput } from '../catch';
import { choice, count, flag, fleeting, length, optional, weight } from '$lib/core/params';
import { SIZES } from '../sizes';
import type { Lacking } from '../subject';
import { calculator, NAME_PARAM, SETTING_PARAMS } from './calculator';
import { WINDY } from './windy';

export const signedBelow = ({ below, above }: { below: number; above: boolean }): number =>
  above ? -below : below;

export const CATCH = calculator({
  id: 'catch',
  params: {
    speed: length('Fly speed', 60),
    across: optional(length('Across')),
    below: length('Below'),
    // A phone's number pad has no minus sign.
    above: flag('It is that far above, not below'),
    spent: fleeting(length('Movement spent')),
    ...WINDY,
    loaded: fleeting(flag('Halved by a passenger')),
    diagonals: SETTING_PARAMS.diagonals,
    size: choice('Size', SIZES, 'medium'),
    strength: optional(count('Strength')),
    gear: weight('Own gear'),
    targetSize: choice('Faller’s size', SIZES, 'medium'),
    targetWeight: optional(weight('Faller, with gear')),
    petrified: fleeting(flag('Faller is petrified')),
    others: fleeting(weight('Others that it bears')),
    edition: SETTING_PARAMS.edition,
    name: NAME_PARAM,
    targetName: NAME_PARAM,
  },
  fills: ['speed', 'ignoresWind', 'size', 'strength', 'gear'],
  rule: (given, table) => catching({ ...given, below: signedBelow(given) }, table),
  values: ({ below, ...input }: Lacking<CatchInput, 'speed' | 'below'>) => ({
    ...input,
    below: below && Math.abs(below),
    above: below !== null && below < 0,
  }),
});
