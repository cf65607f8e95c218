import type { Rolled } from '$lib/core/rolled';
import { takeDamage } from '../combat/vitals';
import { refuse, type BattleDraft } from '../draft';
import { knockProne } from '../effects/lasting';
import { resolveDice } from '../rolls';
import { landingDamage, type Reductions } from './landing-damage';
import { takePrompt } from './take-prompt';

interface Landings {
  /** Several who fell as far can share one roll. */
  prompts: string[];
  damage: Rolled;
  /** These are for the first of them only. */
  reductions?: Reductions;
  /** The GM has seen what it comes to, for the first of them. */
  previewed?: boolean;
}

export function takeLanding(
  draft: BattleDraft,
  { prompts, damage, reductions, previewed }: Landings,
): string {
  let total: number | undefined;
  for (const id of prompts) {
    const [prompt, creature] = takePrompt(draft, id);
    if (prompt.kind !== 'landing') refuse('That is not a landing.');
    const own = id === prompts[0] ? reductions : {};
    const { dice, taken } = landingDamage(draft.battle, prompt, draft.table, own).value;
    total ??= resolveDice(draft, dice, damage);
    const amount = taken(total);
    takeDamage(draft, creature, { amount, unseen: !previewed || id !== prompts[0] });
    if (amount > 0) knockProne(draft, creature);
  }
  return 'Landing damage';
}
