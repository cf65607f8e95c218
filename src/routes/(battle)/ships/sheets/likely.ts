/** What a sheet offers first, so that the usual choice costs no tap. */
import { isOut } from '$lib/battle/ships/status';
import type { Ship } from '$lib/battle/ships/ship';
import { vesselGauge } from '$lib/rules/ships/damage';
import { SUBSYSTEMS, type Subsystem } from '$lib/rules/ships/subsystems';

/** Whom each ship last fired at, by id. */
export const lastTargets = new Map<string, string>();

/** The ship to offer first: one still fighting, then the last target, then the other side. */
export function likelyTarget(ship: Ship, others: readonly Ship[]): Ship | undefined {
  const hostility = ({ side }: Ship): number =>
    side === ship.side ? 0 : side === 'neutral' ? 1 : 2;
  const rank = (other: Ship): number =>
    isOut(other) ? -1 : other.id === lastTargets.get(ship.id) ? 3 : hostility(other);
  return [...others].sort((a, b) => rank(b) - rank(a))[0];
}

/** The ship that a tender offers to help first: the worst hurt of its side that is still fighting. */
export function likelyPatient(tender: Ship, ships: readonly Ship[]): Ship {
  const left = (ship: Ship): number => ship.hp / vesselGauge(ship).max;
  const allies = ships.filter(
    (ship) => ship.id !== tender.id && ship.side === tender.side && !isOut(ship),
  );
  return allies.sort((a, b) => left(a) - left(b))[0] ?? tender;
}

/** What to repair first. A repair that names no subsystem may mend nothing at all. */
export function worstSubsystem({ systems }: Ship): Subsystem | null {
  const left = (system: Subsystem): number => systems[system].hp / systems[system].max;
  return (
    SUBSYSTEMS.filter((system) => left(system) < 1).sort((a, b) => left(a) - left(b))[0] ?? null
  );
}
