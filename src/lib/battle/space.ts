/** Where things are. Only this module moves them, and it answers "how far" and "what is below". */
import { tidy } from '$lib/core/units';
import type { Battle } from './battle';
import type { Combatant } from './combatant';
import { asAdded } from './lookup';
import type { Ship } from './ships/ship';
import type { Creature } from './sky/creature';
import { carrierOf } from './sky/groups';

/** The ship or creature that this one's place depends on, which may be itself. */
function anchorOf(battle: Battle, creature: Creature): Combatant {
  const carrier = carrierOf(battle, creature);
  return (carrier.on && battle.ships[carrier.on.id]) ?? carrier;
}

/** Puts whoever rides, is held or is aboard where that is. */
export function settleSpace(battle: Battle): void {
  for (const creature of Object.values(battle.creatures)) {
    creature.altitude = anchorOf(battle, creature).altitude;
  }
}

/** Moves a ship, or a creature that is attached to nothing, with all who are on it. */
export function moveTo(battle: Battle, mover: Combatant, altitude: number): void {
  mover.altitude = Math.max(0, tidy(altitude));
  settleSpace(battle);
}

export const heightBetween = (one: Combatant, other: Combatant): number =>
  tidy(Math.abs(one.altitude - other.altitude));

/** How far something would drop from this one to that one or, with none, to the ground. */
export const heightAbove = (one: Combatant, below?: Combatant): number =>
  tidy(Math.max(0, one.altitude - (below?.altitude ?? 0)));

const highestFirst = <T extends Combatant>(all: Record<string, T>): T[] =>
  asAdded(all).sort((a, b) => b.altitude - a.altitude);

/** The ships whose decks are no higher than this, highest first. */
export const decksBelow = ({ ships }: Battle, altitude: number): Ship[] =>
  highestFirst(ships).filter((ship) => ship.altitude <= altitude);

/** All who are lower than this one, highest first. */
export const everyoneBelow = (battle: Battle, above: Combatant): (Ship | Creature)[] =>
  highestFirst({ ...battle.ships, ...battle.creatures }).filter(
    ({ altitude }) => altitude < above.altitude,
  );

/** The other creatures, nearest first. */
export const nearestTo = ({ creatures }: Battle, one: Combatant): Creature[] =>
  asAdded(creatures)
    .filter(({ id }) => id !== one.id)
    .sort((a, b) => heightBetween(one, a) - heightBetween(one, b));
