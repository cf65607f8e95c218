import { capital } from '$lib/core/words';
import type { Condition } from '$lib/rules/conditions';
import { EXHAUSTION } from '$lib/rules/exhaustion';
import { bringDown } from '../combat/vitals';
import type { BattleDraft } from '../draft';
import { isActing, statsOf } from '../lookup';
import { isDead, isInGrip } from '../sky/creature';
import { endMagic } from '../sky/grips';
import { raise } from '../sky/raise';
import { release } from '../sky/together-actions';
import { timed, type Duration } from './durations';
import { conditionEffect, conditionsFrom } from './effect';
import { give } from './lasting';

/** Only the GM sends this, so on a creature that is immune it is the GM insisting. */
export function addCondition(
  draft: BattleDraft,
  {
    creature: id,
    condition,
    lasts,
  }: { creature: string; condition: Condition; lasts?: Duration | null },
): string {
  const creature = draft.creature(id);
  const effect = { ...conditionEffect(condition), ...timed(draft, lasts) };
  give(creature, effect);
  const { immunities } = statsOf(draft.battle, creature);
  const immune = immunities.includes(condition) ? ', though it is immune' : '';
  draft.say(`${creature.name} ${condition === 'exhaustion' ? 'has' : 'is'} ${condition}${immune}.`);
  if (effect.save && isActing(draft.battle.scene, id)) {
    raise(draft, creature, { kind: 'save', effect: effect.name });
  }
  return capital(condition);
}

/** It ends whatever gives that condition. */
export function endCondition(
  draft: BattleDraft,
  { creature: id, condition }: { creature: string; condition: Condition },
): string {
  if (condition === 'grappled' && isInGrip(draft.creature(id))) release(draft, { creature: id });
  endMagic(draft, draft.creature(id), (effect) => conditionsFrom(effect).includes(condition));
  return `End ${condition}`;
}

export function setExhaustion(
  draft: BattleDraft,
  { creature: id, level }: { creature: string; level: number },
): string {
  if (level === 0) return endCondition(draft, { creature: id, condition: 'exhaustion' });
  const creature = draft.creature(id);
  const does = [{ kind: 'condition', condition: 'exhaustion', level } as const];
  give(creature, { ...conditionEffect('exhaustion'), does });
  draft.say(`${creature.name} has exhaustion, level ${level}.`);
  if (level >= EXHAUSTION.kills && !isDead(creature)) bringDown(draft, creature, { kind: 'dead' });
  return `Exhaustion ${level}`;
}
