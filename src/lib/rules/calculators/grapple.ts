import { STAGES, type GrappleInput } from '../grapple-rolls';
import { grapple, STAGE_NAMES } from '../grapple';
import { EDGES } from '../odds';
import { bonus, choice, count, flag, fleeting, length, optional } from '$lib/core/params';
import { calculator, NAME_PARAM, SETTING_PARAMS } from './calculator';
import { CARRIER, CARRY_PARAMS } from './carry';

export const GRAPPLE = calculator({
  id: 'grapple',
  params: {
    stage: fleeting(choice('Step', STAGES, 'attempt', (stage) => STAGE_NAMES[stage])),
    ...CARRY_PARAMS,
    // Strength is optional here, as only some steps of a grapple need it.
    strength: optional(CARRY_PARAMS.strength, CARRY_PARAMS.strength.fallback),
    flying: flag('Either is flying', true),
    onHit: fleeting(flag('Comes with a hit')),
    willing: fleeting(flag('Willing or incapacitated')),
    bonus: optional(bonus('Athletics'), 0),
    acrobatics: optional(bonus('Acrobatics')),
    // A blank form starts at +2, so that it can show a DC. A link that omits this leaves it blank.
    proficiency: { ...optional(bonus('Proficiency')), usual: () => 2 },
    dc: fleeting(optional(count('Escape DC'))),
    targetBonus: optional(bonus('Athletics'), 0),
    targetAcrobatics: optional(bonus('Acrobatics')),
    targetSave: optional(bonus('Best save')),
    targetFlies: fleeting(flag('Passenger can fly')),
    edge: fleeting(choice('Anything else, for whoever is trying', EDGES, 'normal')),
    height: length('Height, for a fall', 100),
    edition: SETTING_PARAMS.edition,
    name: NAME_PARAM,
    targetName: NAME_PARAM,
  },
  fills: [...CARRIER, 'bonus', 'acrobatics', 'proficiency', 'dc', 'onHit'],
  rule: grapple,
  // No step's answer depends on the height, so the lack of one stops nothing.
  values: (input: GrappleInput) => ({ ...input, height: input.height ?? undefined }),
});
