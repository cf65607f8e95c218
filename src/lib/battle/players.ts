import type { Table } from '$lib/rules/table';
import type { Battle } from './battle';
import { combatants, isShip } from './lookup';
import type { Ship } from './ships/ship';
import type { Flyer } from './sky/flyer';
import { carrierOf, groups, victim } from './sky/groups';
import { survey, type Survey } from './sky/survey';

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

/** Each fall that the players can see, on someone in it that they can see. */
export function visibleFalls(
  battle: Battle,
  table: Table,
): Record<string, Pick<Survey, 'falling'>> {
  const seen = new Set(visible(battle));
  // A fall that stopped short of the ground would give away a hidden deck.
  const ships = Object.fromEntries(Object.entries(battle.ships).filter(([, one]) => seen.has(one)));
  const surveys = survey({ ...battle, ships }, table);
  return Object.fromEntries(
    groups(battle).flatMap((group) => {
      const shown = [victim(group), ...group.members].find((member) => seen.has(member));
      return shown ? [[shown.id, { falling: surveys[victim(group).id]!.falling }]] : [];
    }),
  );
}
