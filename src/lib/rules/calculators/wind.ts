import { choice, flag, length, optional } from '$lib/core/params';
import { SIZES } from '../sizes';
import { wind, type WindInput } from '../wind';
import { calculator, NAME_PARAM, SETTING_PARAMS } from './calculator';
import { windParams } from './wind-params';
import { WINDY } from './windy';

export const WIND = calculator({
  id: 'wind',
  params: {
    size: choice('Size', SIZES, 'medium'),
    ...windParams(40),
    speed: optional(length('Fly speed')),
    loaded: flag('Halved by a passenger'),
    ignoresWind: WINDY.ignoresWind,
    edition: SETTING_PARAMS.edition,
    name: NAME_PARAM,
  },
  fills: ['size', 'speed', 'ignoresWind'],
  rule: (values, table) =>
    wind({ ...values, wind: { speed: values.wind, unit: values.unit } }, table),
  values: (input: WindInput) => ({ ...input, wind: input.wind.speed, unit: input.wind.unit }),
});
