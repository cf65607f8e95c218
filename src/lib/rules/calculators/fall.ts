import { FEATHER_FALL } from '../descent';
import { fall, type FallInput } from '../fall';
import { HARD_LANDING, LANDING, REACTION_NAMES, REACTIONS } from '../landing';
import { choice, count, flag, fleeting, length, optional } from '$lib/core/params';
import { SIZES } from '../sizes';
import type { Lacking } from '../subject';
import { calculator, NAME_PARAM, SETTING_PARAMS } from './calculator';

export const FALL = calculator({
  id: 'fall',
  params: {
    height: length('Height', 1000),
    feather: flag('Feather fall'),
    featherAt: optional(length('Cast at')),
    fallen: fleeting(optional(length('Fallen so far'))),
    featherLeft: fleeting(
      optional(count('Feather fall turns left', 1, { min: 1, max: FEATHER_FALL.rounds })),
    ),
    passengerFeather: fleeting(
      optional(
        count('If it is carried, turns of its own feather fall', 1, {
          min: 1,
          max: FEATHER_FALL.rounds,
        }),
      ),
    ),
    noSave: flag('No save could end it'),
    reaction: choice('Reaction', REACTIONS, 'none', (reaction) => REACTION_NAMES[reaction]),
    monkLevel: count('Monk level', 4, { min: 1, max: LANDING.mostMonkLevel }),
    incapacitated: flag('Incapacitated, so no reaction'),
    resistant: flag('Resistant, as the petrified are'),
    pair: flag('A grappled pair'),
    onto: optional(choice('Lands on a creature', SIZES, 'medium')),
    size: choice('Faller’s size', SIZES, 'medium'),
    fallRate: SETTING_PARAMS.fallRate,
    edition: SETTING_PARAMS.edition,
    name: NAME_PARAM,
  },
  fills: ['size', 'noSave'],
  rule(values, table) {
    const { height, feather, size, onto } = values;
    const featherAt = feather ? (values.featherAt ?? height) : null;
    const softening = { ...values, onto: onto && { faller: size, target: onto } };
    return fall({ ...values, featherAt, softening }, table);
  },
  values: ({
    featherAt = null,
    softening = HARD_LANDING,
    ...input
  }: Lacking<FallInput, 'height'>) => ({
    ...input,
    ...softening,
    feather: featherAt !== null,
    featherAt: featherAt === input.height ? null : featherAt,
    monkLevel: softening.reaction === 'slow-fall' ? softening.monkLevel : undefined,
    onto: softening.onto?.target,
    size: softening.onto?.faller ?? input.size,
  }),
});
