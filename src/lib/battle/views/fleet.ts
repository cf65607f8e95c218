/** A ship in brief: its line in the fleet view, and what its menu offers. */
import { formatLength, type Units } from '$lib/core/units';
import { capital } from '$lib/core/words';
import type { Tone } from '$lib/rules/ruling';
import { vesselGauge } from '$lib/rules/ships/damage';
import { health, type Health } from '$lib/rules/ships/subsystems';
import type { Battle } from '../battle';
import type { Ship } from '../ships/ship';
import { clocksOf, lashedTo } from '../ships/status';
import { shipTroubles } from './ship-troubles';

export interface FleetLine {
  /** "Enemy · 900 ft" */
  whereabouts: string;
  troubles: { text: string; tone: Tone }[];
  hp: number;
  max: number;
  tone: Health | 'bad';
}

export function fleetLine(battle: Battle, ship: Ship, units: Units): FleetLine {
  const where = ship.vessel.surface ? 'At sea' : formatLength(ship.altitude, units);
  const troubles = shipTroubles(battle, ship, lashedTo(battle, ship), units);
  const gauge = vesselGauge(ship);
  return {
    whereabouts: ship.side === 'neutral' ? where : `${capital(ship.side)} · ${where}`,
    troubles: [
      ...troubles.map(({ title, tone }) => ({ text: title.replace(/[.:]$/, ''), tone })),
      ...clocksOf(battle, ship.id).map(({ name }) => ({ text: name, tone: 'warn' as const })),
    ],
    ...gauge,
    tone: ship.lost ? 'bad' : health(gauge),
  };
}

/** The entries of a ship's menu that do not always apply. */
export const shipMenuOffers = (
  { ships, creatures }: Battle,
  { vessel }: Ship,
): Record<'hazard' | 'field' | 'boarding' | 'crew', boolean> => ({
  hazard: !vessel.surface,
  field: !vessel.surface,
  boarding: Object.keys(ships).length > 1,
  crew: Object.keys(creatures).length > 0,
});
