/** The order of turns, and how much of it is left this round. */
import type { Battle } from '../battle';
import type { Combatant } from '../combatant';
import { actors, combatant, combatants, isShip } from '../lookup';
import type { Ship } from '../ships/ship';
import { isOut } from '../ships/status';
import { isDead, type Creature } from '../sky/creature';
import { LAIR, lairOwner } from './lair';
import { thisRound } from './round';

type Ranked = Pick<Combatant, 'initiative' | 'order'>;

/** Highest initiative first, then those without one, in the order that they were added. */
export function byInitiative(a: Ranked, b: Ranked): number {
  const rank = ({ initiative }: Ranked): number => initiative ?? Number.MIN_SAFE_INTEGER;
  return rank(b) - rank(a) || a.order - b.order;
}

export const turnOrder = (battle: Battle): (Ship | Creature)[] =>
  combatants(battle).sort(byInitiative);

/** The dead, ships that are out and those who have been removed have a place in the order but no turn. */
export function takesTurns(battle: Battle, id: string): boolean {
  if (id === LAIR.id) return lairOwner(battle) !== undefined;
  const someone = combatant(battle, id);
  return someone !== undefined && !(isShip(someone) ? isOut(someone) : isDead(someone));
}

/** The places that have yet to come up this round. */
export const stillToCome = (battle: Battle): string[] =>
  [...combatants(battle), ...Object.values(battle.departed), ...(battle.scene.lair ? [LAIR] : [])]
    .filter(({ id }) => !thisRound(battle, id, 'acted') && !thisRound(battle, id, 'missed'))
    .sort(byInitiative)
    .map(({ id }) => id);

/** A newcomer acts in the round in which it joins only if the place that it is given is still to come. */
export function placeNewcomer(battle: Battle, newcomer: Ship | Creature): void {
  const { turn, round } = battle.scene;
  const acting = turn?.inOrder && (turn.lair ? LAIR : combatant(battle, turn.of));
  if (!acting || !thisRound(battle, newcomer.id, 'joined')) return;
  battle.lastRounds[newcomer.id]!.missed = byInitiative(newcomer, acting) < 0 ? round : 0;
}

/** While turns run: whoever is acting, then those still to act this round, then the rest. */
export function fromNow(battle: Battle): (Ship | Creature)[] {
  const order = turnOrder(battle);
  if (!battle.scene.turn?.inOrder) return order;
  const ids = new Set([
    ...actors(battle.scene),
    ...stillToCome(battle),
    ...order.map(({ id }) => id),
  ]);
  return [...ids].flatMap((id) => combatant(battle, id) ?? []);
}
