import { FULL_RESERVE } from '$lib/rules/ships/trouble';
import { refuse, type BattleDraft } from '../draft';
import type { Ship } from './ship';

export function airship(draft: BattleDraft, id: string): Ship {
  const ship = draft.ship(id);
  return ship.vessel.surface
    ? refuse(`${ship.name} is a sea ship, with no Reserve or altitude.`)
    : ship;
}

export function changeReserve(draft: BattleDraft, ship: Ship, change: number): void {
  const after = Math.min(Math.max(ship.reserve + change, 0), FULL_RESERVE);
  draft.say(`${ship.name}: Reserve ${ship.reserve} → ${after}${after ? '' : ', empty'}.`);
  ship.reserve = after;
}
