import type { Rolled } from '$lib/core/rolled';
import { refuse, type BattleDraft } from '../draft';
import { addCondition } from '../effects/effect-actions';
import { canBeKnockedProne } from '../effects/lasting';
import { resolveDice } from '../rolls';
import { hurt } from './creature-actions';
import { landingDamage, type Reductions } from './landing-damage';
import { takePrompt } from './take-prompt';

interface Landings {
  /** Several who fell as far can share one roll. */
  prompts: string[];
  damage: Rolled;
  /** These are for the first of them only. */
  reductions?: Reductions;
}

export function takeLanding(draft: BattleDraft, { prompts, damage, reductions }: Landings): string {
  let total: number | undefined;
  for (const id of prompts) {
    const [prompt, creature] = takePrompt(draft, id);
    if (prompt.kind !== 'landing') refuse('That is not a landing.');
    const own = id === prompts[0] ? reductions : {};
    const { dice, taken } = landingDamage(draft.battle, prompt, draft.table, own).value;
    total ??= resolveDice(draft, dice, damage);
    const amount = taken(total);
    hurt(draft, { creature: creature.id, amount });
    if (amount > 0 && canBeKnockedProne(creature)) {
      addCondition(draft, { creature: creature.id, condition: 'prone' });
    }
  }
  return 'Landing damage';
}
