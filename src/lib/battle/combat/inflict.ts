/** The conditions that a hit or a failed save brings. */
import { list } from '$lib/core/words';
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

/** What lasts just as long as another condition is part of its effect, so that one save ends both. */
const isPart = ({ during, endsOnDamage }: Inflicted): boolean => !!during && !endsOnDamage;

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

  for (const inflicted of conditions.filter((one) => !isPart(one) && (!holds || one !== grip))) {
    const { condition, escapeDc: dc, during } = inflicted;
    if (during && immunities.includes(during)) continue;
    if (immunities.includes(condition)) {
      draft.say(`${target.name} is immune to being ${condition}.`);
      continue;
    }
    const duration = durationOf(inflicted, { user: user.id, target: target.id }, save);
    const all = conditions
      .filter((one) => one === inflicted || (isPart(one) && one.during === condition))
      .flatMap((one) => (immunities.includes(one.condition) ? [] : one.condition));
    const does = all.flatMap((each) => conditionEffect(each).does);
    const effect = { ...conditionEffect(condition), does, ...timed(draft, duration) };
    if (inflicted.endsOnDamage) effect.does.push({ kind: 'endsOnDamage' });
    if (dc !== null && holds) effect.does.push({ kind: 'whileHeld' });
    else if (dc !== null) effect.save = { kind: 'escape', ability: 'str', dc };
    give(target, effect);
    draft.say(`${target.name} ${condition === 'exhaustion' ? 'has' : 'is'} ${list(all)}.`);
  }
}
