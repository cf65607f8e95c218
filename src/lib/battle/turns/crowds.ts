/** Flyers of a kind that were added together act together, as identical monsters do at the table. */
import type { Battle, Scene } from '../battle';
import { inOrder, isShip, turnOrder } from '../lookup';
import type { Ship } from '../ships/ship';
import type { Flyer } from '../sky/flyer';
import { carrierOf, inTheAir } from '../sky/groups';

export const sameCrowd = (one: Ship | Flyer, other: Ship | Flyer): boolean =>
  !isShip(one) && !isShip(other) && one.crowd !== null && one.crowd === other.crowd;

/** Whether anything may come due as this flyer's turn starts or ends. */
function needsOwnTurn(battle: Battle, flyer: Flyer): boolean {
  const awaited = Object.values(battle.flyers).some(({ conditions }) =>
    conditions.some(({ ends }) => ends && ends.kind !== 'save' && ends.of === flyer.id),
  );
  return (
    awaited ||
    flyer.conditions.some(({ ends }) => ends?.kind === 'save') ||
    carrierOf(battle, flyer).fall !== null ||
    flyer.on?.kind === 'slipping' ||
    flyer.feather > 0 ||
    flyer.gap !== null ||
    (battle.scene.rules.minimumSpeed && inTheAir(flyer) && !flyer.on)
  );
}

/** Those who can act on this flyer's turn, and take none of their own. */
export const companions = (battle: Battle, flyer: Flyer): Flyer[] =>
  inOrder(battle.flyers).filter(
    (other) =>
      sameCrowd(flyer, other) &&
      other.order > flyer.order &&
      other.initiative === flyer.initiative &&
      !needsOwnTurn(battle, other),
  );

/** Those who have had their turn this round by sharing another's. */
export const haveShared = ({ turn }: Scene): string[] => [
  ...(turn?.done ?? []),
  ...(turn?.with ?? []),
];

/** Those of them who are still to be passed over, once the turn has gone on to `next`. */
export function toPassOver(battle: Battle, next: string): string[] {
  const shared = haveShared(battle.scene);
  if (shared.length === 0) return [];
  const order = turnOrder(battle).map(({ id }) => id);
  const at = order.indexOf(next);
  const goesBack = at <= order.indexOf(battle.scene.turn!.of);
  return goesBack ? [] : order.slice(at + 1).filter((id) => shared.includes(id));
}
