import type { Battle } from '../battle';
import { byInitiative, stillToCome, takesTurns } from '../turns/order';
import { combatant, combatants } from '../lookup';
import { LAIR } from '../turns/lair';

/** Whose turn is next. A mount that its rider controls goes by the rider's name. */
export function upNext(battle: Battle): string | undefined {
  const nextRound = [...combatants(battle), LAIR].sort(byInitiative).map(({ id }) => id);
  const next = [...stillToCome(battle), ...nextRound].find((id) => takesTurns(battle, id));
  if (next === LAIR.id) return 'Lair';
  const rider = Object.values(battle.creatures).find(
    ({ on }) => on?.kind === 'mount' && on.controlled && on.id === next,
  );
  return (rider ?? combatant(battle, next ?? ''))?.name;
}
