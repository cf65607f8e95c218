/** What a sheet offers first, so that the usual choice costs no tap. */
import { vesselGauge } from '$lib/rules/ships/damage';
import { SUBSYSTEMS, type Subsystem } from '$lib/rules/ships/subsystems';
import type { Battle } from '../battle';
import type { Side } from '../combatant';
import { asAdded } from '../lookup';
import type { Ship } from './ship';
import { isOut } from './status';

/** The players see the HP of the party's ships, so that side is never assumed. */
export const likelySide = ({ ships }: Battle): Side =>
  asAdded(ships).findLast(({ side }) => side !== 'party')?.side ?? 'neutral';

const HOSTILITY = { ally: 0, stranger: 1, foe: 2 };

function hostility(a: Ship, b: Ship): number {
  if (a.side === b.side) return HOSTILITY.ally;
  return a.side === 'neutral' || b.side === 'neutral' ? HOSTILITY.stranger : HOSTILITY.foe;
}

/** The ship to offer first: one still fighting, then the `last` target, then the other side. */
export function likelyTarget(ship: Ship, others: readonly Ship[], last?: string): Ship | undefined {
  const rank = (other: Ship): number =>
    isOut(other) ? -1 : other.id === last ? HOSTILITY.foe + 1 : hostility(ship, other);
  return [...others].sort((a, b) => rank(b) - rank(a))[0];
}

/**
 * The ship that a tender is offered first: the worst hurt ally still fighting, or else such a
 * neutral.
 */
export function likelyToRepair(tender: Ship, ships: readonly Ship[]): Ship {
  const left = (ship: Ship): number => ship.hp / vesselGauge(ship).max;
  const friends = ships.filter(
    (ship) => ship.id !== tender.id && !isOut(ship) && hostility(tender, ship) < HOSTILITY.foe,
  );
  return (
    friends.sort((a, b) => hostility(tender, a) - hostility(tender, b) || left(a) - left(b))[0] ??
    tender
  );
}

/** What to repair first. A repair that names no subsystem may mend nothing at all. */
export function worstSubsystem({ systems }: Ship): Subsystem | null {
  const left = (system: Subsystem): number => systems[system].hp / systems[system].max;
  return (
    SUBSYSTEMS.filter((system) => left(system) < 1).sort((a, b) => left(a) - left(b))[0] ?? null
  );
}
