/** What an action would do to a ship, in a few words. `after` is the battle that `decide` gives. */
import { formatNumber } from '$lib/core/words';
import type { TableSettings } from '$lib/rules/settings';
import { vesselGauge } from '$lib/rules/ships/damage';
import { shipSpeed } from '$lib/rules/ships/speed';
import type { Subsystem } from '$lib/rules/ships/subsystems';
import type { Battle } from '../battle';
import type { Ship } from '../ships/ship';
import { describeChange } from '../ships/status';

const shipIn = ({ ships }: Battle, ship: Ship): Ship => ships[ship.id] ?? ship;

export const gaugeChange = (ship: Ship, after: Battle, system: Subsystem | null): string =>
  describeChange(ship, shipIn(after, ship), system);

export const reserveChange = (ship: Ship, after: Battle, name = 'Reserve'): string =>
  `${name} ${ship.reserve} → ${shipIn(after, ship).reserve}`;

export const reserveTransfer = (from: Ship, to: Ship, after: Battle): string =>
  [from, to].map((ship) => reserveChange(ship, after, ship.name)).join('\n');

export const newLeak = (ship: Ship, after: Battle): string => `${shipIn(after, ship).leak} a round`;

export function newSpeed(ship: Ship, after: Battle, table: TableSettings): string {
  const { knots, vessel } = shipIn(after, ship);
  const { headline, detail } = shipSpeed({ knots }, table);
  return `${headline}, ${detail}${knots > vessel.topSpeed ? '\nPast its top speed' : ''}`;
}

/** "then 340 of 340", if an edit changes the vessel's gauge. */
export function newVesselHp(ship: Ship, after: Battle): string | undefined {
  const [was, now] = [vesselGauge(ship), vesselGauge(shipIn(after, ship))];
  if (now.hp === was.hp && now.max === was.max) return undefined;
  return `then ${formatNumber(now.hp)} of ${formatNumber(now.max)}`;
}
