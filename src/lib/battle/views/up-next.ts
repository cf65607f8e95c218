import type { Battle } from '../battle';
import { byInitiative } from '../turns/order';
import { combatant, combatants } from '../lookup';
import { LAIR } from '../turns/lair';
import { stillToCome, takesTurns } from '../turns/order';

/** The name of the next place in the order. A mount and its rider then act together. */
export function upNext(battle: Battle): string | undefined {
  const nextRound = [...combatants(battle), LAIR].sort(byInitiative).map(({ id }) => id);
  const next = [...stillToCome(battle), ...nextRound].find((id) => takesTurns(battle, id));
  return next === LAIR.id ? 'Lair' : next && combatant(battle, next)?.name;
}
