import { carry, type CarryInput } from '../carry';
import { choice, count, flag, fleeting, length, optional, weight } from '$lib/core/params';
import { SIZES } from '../sizes';
import type { Lacking } from '../subject';
import { calculator, NAME_PARAM, SETTING_PARAMS } from './calculator';
import { WINDY } from './windy';

/** What `carry` and `grapple` share, so that a link to one reads like a link to the other. */
export const CARRY_PARAMS = {
  size: choice('Size', SIZES, 'medium'),
  strength: count('Strength', 18),
  speed: optional(length('Fly speed'), 50),
  gear: weight('Own gear'),
  targetSize: choice('Passenger’s size', SIZES, 'medium'),
  targetWeight: optional(weight('Passenger, with gear')),
  petrified: fleeting(flag('Passenger is petrified')),
  immune: fleeting(flag('Immune to grappling')),
  others: fleeting(weight('Others that it bears')),
  loaded: fleeting(flag('Halved by someone else')),
  ...WINDY,
};

export const CARRIER = ['size', 'strength', 'speed', 'gear', 'ignoresWind'] as const;

export const CARRY = calculator({
  id: 'carry',
  params: {
    ...CARRY_PARAMS,
    rider: flag('It is a rider'),
    held: fleeting(flag('It has the passenger already')),
    edition: SETTING_PARAMS.edition,
    name: NAME_PARAM,
    targetName: NAME_PARAM,
  },
  fills: CARRIER,
  rule: carry,
  values: (input: Lacking<CarryInput, 'strength'>) => input,
});
