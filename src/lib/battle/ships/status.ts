/** What can be read off a ship as it stands. */
import { gaugeOf, type Gauges } from '$lib/rules/ships/damage';
import { health, subsystemRule, SUBSYSTEMS, type Subsystem } from '$lib/rules/ships/subsystems';
import { formatNumber } from '$lib/core/words';
import type { Battle } from '../battle';
import { asAdded } from '../lookup';
import { stem } from '../names';
import type { Clock } from './clock';
import type { Fortera, Ship } from './ship';

export const gaugeName = (ship: Ship, system: Subsystem | null): string =>
  system ? subsystemRule(system, ship.vessel.surface).name : 'Vessel';

export const isOut = ({ hp, lost }: Ship): boolean => lost || hp === 0;

/** A word for a gauge that is not sound. */
export function gaugeState(gauges: Gauges, system: Subsystem | null): string | null {
  const state = health(gaugeOf(gauges, system));
  if (state === 'sound') return null;
  return system ? state : { degraded: 'half or less', failed: 'out of the fight' }[state];
}

/** "Lift failed", for each gauge that is not sound. */
export const hurts = (ship: Ship): { text: string; tone: 'warn' | 'bad' }[] =>
  [null, ...SUBSYSTEMS].flatMap((system) => {
    const state = gaugeState(ship, system);
    const tone = gaugeOf(ship, system).hp === 0 ? 'bad' : 'warn';
    return state ? { text: `${gaugeName(ship, system)} ${state}`, tone } : [];
  });

/** "Lift 60 → 28, degraded", and then what the vessel comes to, with `between` between them. */
export function describeChange(
  ship: Ship,
  after: Gauges,
  system: Subsystem | null,
  between = '\n',
): string {
  const describe = (gauge: Subsystem | null): string => {
    const [from, to] = [ship, after].map((gauges) => formatNumber(gaugeOf(gauges, gauge).hp));
    const state = gaugeState(after, gauge) ?? (gaugeState(ship, gauge) && 'sound');
    return `${gaugeName(ship, gauge)} ${from} → ${to}${state ? `, ${state}` : ''}`;
  };
  return (system ? [system, null] : [null]).map(describe).join(between);
}

/** Whether to remind the GM that an intact hull shields the machinery of Lift. */
export const isShielded = (ship: Ship, system: Subsystem | null): boolean =>
  system === 'lift' && !ship.vessel.surface && health(ship.systems.hull) === 'sound';

export const fieldOn = ({ scene }: Pick<Battle, 'scene'>, ship: Ship): Fortera | null =>
  ship.field ?? scene.field;

const fieldPreventsLift = (battle: Pick<Battle, 'scene'>, ship: Ship): boolean =>
  !ship.vessel.surface && fieldOn(battle, ship)?.lift === 'prevented';

export function withoutLift(battle: Battle, ship: Ship): boolean {
  const { hp, stopgap } = ship.systems.lift;
  return (hp === 0 && !stopgap) || fieldPreventsLift(battle, ship);
}

/** What the stopgap on a subsystem does for the ship, if it has one. */
export function describeStopgap(
  battle: Pick<Battle, 'scene'>,
  ship: Ship,
  system: Subsystem,
): string | null {
  if (!ship.systems[system].stopgap) return null;
  return system === 'lift' && fieldPreventsLift(battle, ship)
    ? 'Emergency lift is rigged, but the field prevents Lift.'
    : (subsystemRule(system, ship.vessel.surface).stopgap?.done ?? null);
}

export const clocksOf = ({ clocks }: Pick<Battle, 'clocks'>, ship: string | null): Clock[] =>
  asAdded(clocks).filter((clock) => clock.ship === ship);

export const lashedTo = ({ lashings, ships }: Battle, { id }: Ship): Ship[] =>
  Object.values(lashings)
    .filter((lashing) => lashing.ships.includes(id))
    .flatMap((lashing) => ships[lashing.ships[lashing.ships[0] === id ? 1 : 0]] ?? []);

export const otherShips = ({ ships }: Battle, ship: Ship): Ship[] =>
  asAdded(ships).filter(({ id }) => id !== ship.id);

/** Whether a clock is an airship's descent, which can have a rate. A sea ship only drifts. */
export const sinks = ({ ships }: Pick<Battle, 'ships'>, { kind, ship }: Clock): boolean =>
  kind === 'descent' && !ships[ship ?? '']?.vessel.surface;

/** Its role, or else its class where its name does not give that already. */
export function subtitle({ name, vessel }: Ship): string {
  const kind = vessel.role || (stem(name) === stem(vessel.name) ? '' : vessel.name);
  return `AC ${vessel.ac}${kind && ` · ${kind}`}`;
}
