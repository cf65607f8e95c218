/** The conditions that a hit or a failed save brings. */
import type { Inflicted, Save } from '$lib/creatures/features/reading';
import type { BattleDraft } from '../draft';
import { timed, type Duration } from '../effects/durations';
import { conditionEffect } from '../effects/effect';
import { give } from '../effects/lasting';
import { statsOf } from '../lookup';
import { isDead, type Creature } from '../sky/creature';
import { cannotGrapple, takeHold } from '../sky/grappling';

function durationOf(
  { lasts }: Inflicted,
  ids: Record<'user' | 'target', string>,
  save: Pick<Save, 'ability' | 'dc'> | null,
): Duration | null {
  if (lasts?.kind === 'turn') return { ...lasts, of: ids[lasts.of] };
  return lasts?.kind === 'save' ? { kind: 'save', ability: save?.ability, dc: save?.dc } : lasts;
}

/** Those that Aloft proposes: the ones with no "if", beyond one that is already `granted`. */
export const certain = (conditions: readonly Inflicted[], granted?: string | null): number[] =>
  conditions.flatMap(({ when }, at) => (when === null || when === granted ? at : []));

export function inflict(
  draft: BattleDraft,
  user: Creature,
  target: Creature,
  conditions: readonly Inflicted[],
  save: Pick<Save, 'ability' | 'dc'> | null = null,
): void {
  if (isDead(target)) return;
  const { immunities } = statsOf(draft.battle, target);
  const grip = conditions.find(({ condition }) => condition === 'grappled');
  const holds =
    grip && !immunities.includes('grappled') && !cannotGrapple(draft.battle, user, target);
  if (holds) takeHold(draft, user, target, { dc: grip.escapeDc, onHit: true });

  for (const inflicted of conditions.filter((one) => !holds || one !== grip)) {
    const { condition, escapeDc: dc } = inflicted;
    if (immunities.includes(condition)) {
      draft.say(`${target.name} is immune to being ${condition}.`);
      continue;
    }
    const duration = durationOf(inflicted, { user: user.id, target: target.id }, save);
    const effect = { ...conditionEffect(condition), ...timed(draft, duration) };
    if (dc !== null && holds) effect.does.push({ kind: 'whileHeld' });
    else if (dc !== null) effect.save = { kind: 'escape', ability: 'str', dc };
    give(target, effect);
    draft.say(`${target.name} ${condition === 'exhaustion' ? 'has' : 'is'} ${condition}.`);
  }
}
