/** The players' view. Its screen is given this and nothing else, so it can give nothing else away. */
import { vesselGauge } from '$lib/rules/ships/damage';
import { healthOfEach, type Health, type Subsystem } from '$lib/rules/ships/subsystems';
import type { Units } from '$lib/core/units';
import type { Wind } from '$lib/rules/movement';
import type { Battle } from '../battle';
import { asAdded, isShip } from '../lookup';
import type { Ship } from '../ships/ship';
import { hurts } from '../ships/status';
import { figures, type Figure } from './figures';
import { isSeen, namesAsSeen, turnAsSeen } from '../visibility';

export interface ShipView {
  name: string;
  surface: boolean;
  systems: Record<Subsystem, Health>;
  /** "Sound", "Lost", or what is hurt. */
  state: string;
  /** Only for the party's own ships. */
  hp: { hp: number; max: number } | null;
}

export interface PlayersView {
  round: number;
  wind: Wind | null;
  /** The name of whoever seems to be acting. */
  turn: string | null;
  figures: Figure[];
  ships: ShipView[];
}

function shipView(ship: Ship, name: string): ShipView {
  const hurt = hurts(ship).map(({ text }) => text);
  return {
    name,
    surface: ship.vessel.surface,
    systems: healthOfEach(ship.systems),
    state: ship.lost ? 'Lost' : hurt.join(' · ') || 'Sound',
    hp: ship.side === 'party' ? vesselGauge(ship) : null,
  };
}

export function playersView(battle: Battle, units: Units): PlayersView {
  const seen = asAdded({ ...battle.ships, ...battle.creatures }).filter(({ id }) =>
    isSeen(battle, id),
  );
  const ships = seen.filter(isShip);
  const nameOf = namesAsSeen(battle);
  const { round, of: acting } = turnAsSeen(battle);
  // A fall that stopped short of the ground would give away a hidden deck.
  const known = { ...battle, ships: Object.fromEntries(ships.map((ship) => [ship.id, ship])) };
  const renamed = seen.map((one) => ({ ...one, name: nameOf(one.name) }));
  const drawn = figures(known, renamed, acting, { ...battle.scene.rules, units });
  return {
    round,
    wind: battle.scene.wind,
    turn: drawn.find((figure) => figure.acting)?.name ?? null,
    figures: drawn,
    ships: ships.map((ship) => shipView(ship, nameOf(ship.name))),
  };
}
