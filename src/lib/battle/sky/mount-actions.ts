import { roundLength } from '$lib/core/units';
import { sizesLarger } from '$lib/rules/sizes';
import { refuse, type BattleDraft } from '../draft';
import { isActing, statsOf } from '../lookup';
import { isDead } from './creature';
import { attach, cannotAttach } from './grappling';
import { ridingPairs } from './mounts';
import { raise } from './raise';

const MOST_BEAST_INT = 5;

interface Ride {
  creature: string;
  mount: string;
  /** The mount acts on its rider's turn. Left out, that goes for a beast and not for a dragon. */
  controlled?: boolean;
  /** Nothing throws the rider. */
  strapped?: boolean;
}

export function ride(
  draft: BattleDraft,
  { creature: id, mount: mountId, strapped = false, ...given }: Ride,
): string {
  const { battle } = draft;
  const [rider, mount] = [draft.creature(id), draft.creature(mountId)];
  const problem = cannotAttach(battle, rider, mount);
  if (problem) refuse(problem);
  if (isDead(mount)) refuse(`${mount.name} is dead.`);

  const [own, its] = [statsOf(battle, rider), statsOf(battle, mount)];
  draft.say(`${rider.name} rides ${mount.name}${strapped ? ', strapped in' : ''}.`);
  if (sizesLarger(its.size, own.size) < 1)
    draft.say('By the rules a mount is larger than its rider.');
  if (rider.on?.id !== mountId && isActing(battle.scene, id) && own.walk) {
    const cost = roundLength(own.walk / 2, draft.units);
    draft.say(`That costs it ${draft.length(cost)} of movement.`);
  }
  const controlled = given.controlled ?? (its.abilities.int ?? Infinity) <= MOST_BEAST_INT;
  if (controlled) draft.say(`${mount.name} acts on ${rider.name}’s turn.`);
  // A mount is willing, so it is on its rider's side, but it is no character for that.
  mount.role ??= 'monster';
  if (rider.side !== 'neutral') mount.side = rider.side;
  attach(draft, rider, {
    kind: 'mount',
    id: mountId,
    ...(controlled && { controlled }),
    ...(strapped && { strapped }),
  });
  return `Ride ${mount.name}`;
}

/** The mount has been moved against its will, which Aloft cannot see for itself. */
export function shoveMount(draft: BattleDraft, { creature: id }: { creature: string }): string {
  const { name } = draft.creature(id);
  const riders = ridingPairs(draft.battle).filter(({ mount }) => mount.id === id);
  if (riders.length === 0) refuse(`Nobody rides ${name}.`);
  draft.say(`${name} is moved against its will.`);
  for (const { rider, strapped } of riders) {
    if (strapped) draft.say(`${rider.name} is strapped in, and stays on.`);
    else raise(draft, rider, { kind: 'seat', from: rider.altitude });
  }
  return `${name} shoved`;
}
