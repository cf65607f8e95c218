import { aloft, MAGICS, type AloftInput, type MagicKind } from '../aloft';
import { CONDITIONS } from '../conditions';
import { EXHAUSTION } from '../exhaustion';
import { choice, count, flag, length, optional, several } from '$lib/core/params';
import { calculator, NAME_PARAM, SETTING_PARAMS } from './calculator';

export const MAGIC_NAMES: Record<MagicKind, string> = {
  none: 'None',
  own: 'Its own spell',
  other: 'Another’s, or an item',
  winged: 'Winged boots or wings',
};

export const ALOFT = calculator({
  id: 'aloft',
  params: {
    condition: several(choice('Conditions', CONDITIONS, 'prone')),
    hover: flag('Hovers'),
    magic: choice('Magic that it flies by', MAGICS, 'none', (magic) => MAGIC_NAMES[magic]),
    noSpeed: flag('Speed 0'),
    noAir: flag('No air'),
    immune: several(choice('Immune to', CONDITIONS, 'prone')),
    speed: optional(length('Its own fly speed')),
    exhaustion: count('Exhaustion level', 0, { max: EXHAUSTION.kills }),
    edition: SETTING_PARAMS.edition,
    name: NAME_PARAM,
  },
  fills: ['hover', 'immune', 'speed'],
  rule: (values, table) => aloft({ ...values, conditions: values.condition }, table),
  values: ({ conditions, immune = [], ...input }: AloftInput) => ({
    ...input,
    condition: [...conditions],
    immune: [...immune],
  }),
});
