import { refuse, type BattleDraft } from '../draft';
import { timed } from '../effects/durations';
import { endConcentration } from '../effects/effect-actions';
import { give, incapacitated } from '../effects/lasting';
import { payForFeature } from './counters';

export interface SpellOrder {
  creature: string;
  feature: string;
  /**
   * To cast a spell that needs concentration ends the last, even if it is `wasted` on a target that
   * saves. `rounds` is how long it can be kept up, if that is known.
   */
  concentration?: 'wasted' | { rounds: number | null };
}

/** Counts off a spell whose working is left to the GM. */
export function castSpell(draft: BattleDraft, order: SpellOrder): string {
  const { concentration } = order;
  const caster = draft.creature(order.creature);
  const { name } = payForFeature(draft, caster, order.feature);
  draft.say(`${caster.name} casts ${name}${concentration === 'wasted' ? ', to no effect' : ''}.`);
  if (concentration) endConcentration(draft, order);
  if (typeof concentration !== 'object') return name;

  if (incapacitated(caster)) refuse(`${caster.name} is incapacitated, and cannot concentrate.`);
  const { rounds } = concentration;
  const lasts = timed(draft, rounds === null ? null : { kind: 'rounds', rounds });
  give(caster, { name, does: [{ kind: 'sustained' }], caster: caster.id, ...lasts });
  return name;
}
