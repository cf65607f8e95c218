import type { Battle } from './battle';
import { combatants, isShip } from './lookup';
import type { Ship } from './ships/ship';
import type { Flyer } from './sky/flyer';
import { carrierOf } from './sky/groups';

/** Those whom the players may know of: nobody hidden, and nobody aboard a hidden ship. */
export function visible(battle: Battle): (Ship | Flyer)[] {
  const aboardHidden = (flyer: Flyer): boolean => {
    const { on } = carrierOf(battle, flyer);
    return on?.kind === 'deck' && battle.ships[on.id]?.hidden === true && flyer.side !== 'party';
  };
  return combatants(battle)
    .filter((one) => !one.hidden && (isShip(one) || !aboardHidden(one)))
    .sort((a, b) => a.order - b.order);
}
