/** Flyers of a kind that were added together act together, as identical monsters do at the table. */
import type { Battle } from '../battle';
import { isShip } from '../lookup';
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

/** Whether `other` acts on the turn of `one`, and takes none of its own. */
export const actsWith = (battle: Battle, one: Ship | Flyer, other: Ship | Flyer): boolean =>
  !isShip(other) &&
  sameCrowd(one, other) &&
  other.order > one.order &&
  other.initiative === one.initiative &&
  !needsOwnTurn(battle, other);
