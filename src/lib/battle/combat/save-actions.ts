import type { Rolled } from '$lib/core/rolled';
import { damageTaken } from '$lib/rules/damage';
import { refuse, type BattleDraft } from '../draft';
import { rollTest } from '../rolls';
import type { Creature } from '../sky/creature';
import { takePrompt } from '../sky/take-prompt';
import { LEGENDARY_RESISTANCE, payForFeature, spend } from './counters';
import { defensesOf, resolveDamage } from './dealing';
import { certain, inflict } from './inflict';
import { saveOfFeature, saveOutcome, type CalledSave, type SaveTarget } from './save';
import { rememberDc } from './spell-dc';
import { takeDamage } from './vitals';

/** A feature that is being used; a hit that is already paid for; or a spell that the GM describes. */
export type SaveCause = { feature: string } | { prompt: string } | { spell: CalledSave };

export interface SaveOrder {
  creature: string;
  cause: SaveCause;
  targets: SaveTarget[];
  /** It is rolled once for them all. */
  damage?: Rolled[];
  /** Which of its conditions a failure brings. */
  conditions?: number[];
}

function takeCause(draft: BattleDraft, user: Creature, cause: SaveCause): CalledSave | null {
  if ('spell' in cause) {
    rememberDc(draft.battle, user, cause.spell.dc);
    return cause.spell;
  }
  if ('feature' in cause) {
    return saveOfFeature(draft.battle, user, payForFeature(draft, user, cause.feature).key);
  }
  const [prompt] = takePrompt(draft, cause.prompt);
  return prompt.kind === 'hitSave' ? saveOfFeature(draft.battle, user, prompt.feature) : null;
}

const RESULTS = { fails: 'fails', saves: 'saves', legendary: 'saves, by Legendary Resistance' };

export function callSave(draft: BattleDraft, order: SaveOrder): string {
  const { battle } = draft;
  const user = draft.creature(order.creature);
  const save = takeCause(draft, user, order.cause) ?? refuse('That calls for no save.');
  if (order.targets.length === 0) refuse('Choose who must save.');
  draft.say(`${user.name}’s ${save.name}.`);

  // All save at one moment, so none is changed by what happens to another.
  const saves = order.targets.map((target) => {
    const creature = draft.creature(target.id);
    const { test, saved, share } = saveOutcome(battle, save, target);
    if (test && target.faces) rollTest(draft, test, target.faces);
    if (share === null) refuse(`Say whether ${creature.name} saves.`);
    const result = target.result ?? (saved ? 'saves' : 'fails');
    return { creature, result, share, defenses: defensesOf(battle, creature, target.resisting) };
  });
  const hurting = saves.filter(({ share }) => share !== 'none').map(({ defenses }) => defenses);
  const dealt = hurting.length
    ? resolveDamage(draft, save.damage, order.damage ?? [], hurting)
    : [];
  const chosen = order.conditions ?? certain(save.conditions, save.when);
  const conditions = save.conditions.filter((_, at) => chosen.includes(at));
  const repeated = save.dc === null ? null : { ability: save.ability, dc: save.dc };

  for (const { creature, result, share, defenses } of saves) {
    draft.say(`${creature.name} ${RESULTS[result]}.`);
    if (result === 'legendary') spend(draft, creature, LEGENDARY_RESISTANCE);
    if (dealt.length > 0 && share !== 'none') {
      takeDamage(draft, creature, {
        amount: damageTaken(dealt, defenses, share),
        sameHit: 'prompt' in order.cause,
      });
    }
    if (result === 'fails') inflict(draft, user, creature, conditions, repeated);
  }
  return save.name;
}
