/** What can be read off a ship as it stands. */
import { parseDice } from '$lib/rules/parse-dice';
import type { Dice } from '$lib/rules/dice';
import type { Opening } from '$lib/rules/ships/boarding';
import { gaugeOf, type Gauges } from '$lib/rules/ships/damage';
import { health, subsystemRule, SUBSYSTEMS, type Subsystem } from '$lib/rules/ships/subsystems';
import { formatNumber } from '$lib/rules/words';
import type { Battle } from '../battle';
import { inOrder } from '../lookup';
import type { Clock } from './clock';
import type { Fortera, Ship } from './ship';

export const gaugeName = (ship: Ship, system: Subsystem | null): string =>
  system ? subsystemRule(system, ship.vessel.surface).name : 'Vessel';

export const isOut = ({ hp, lost }: Ship): boolean => lost || hp === 0;

/** A word for a gauge that is not sound. */
export function gaugeState(gauges: Gauges, system: Subsystem | null): string | null {
  const state = health(gaugeOf(gauges, system));
  if (state === 'sound') return null;
  return system ? state : { degraded: 'at half', failed: 'out of the fight' }[state];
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

export function broadsideDice({ vessel }: Ship): Dice {
  const read = parseDice(vessel.broadside);
  if (!read.ok) throw new Error(read.problem);
  return read.value;
}

export const fieldOn = ({ scene }: Battle, ship: Ship): Fortera | null => ship.field ?? scene.field;

export function withoutLift(battle: Battle, ship: Ship): boolean {
  const { hp, stopgap } = ship.systems.lift;
  return (
    (hp === 0 && !stopgap) || (!ship.vessel.surface && fieldOn(battle, ship)?.lift === 'prevented')
  );
}

export const clocksOf = ({ clocks }: Pick<Battle, 'clocks'>, ship: string | null): Clock[] =>
  inOrder(clocks).filter((clock) => clock.ship === ship);

export const lashedTo = ({ lashings, ships }: Battle, { id }: Ship): Ship[] =>
  Object.values(lashings)
    .filter((lashing) => lashing.ships.includes(id))
    .flatMap((lashing) => ships[lashing.ships[lashing.ships[0] === id ? 1 : 0]] ?? []);

/** The trouble aboard that may open a Boarding Opportunity, with what it cripples. */
export function openings(battle: Battle, ship: Ship): { opening: Opening; why: string }[] {
  const hurt = (system: Subsystem): string | null => {
    const state = gaugeState(ship, system);
    return state && `${gaugeName(ship, system)} ${state === 'failed' ? 'has' : 'is'} ${state}`;
  };
  const field = fieldOn(battle, ship);
  const hazard = clocksOf(battle, ship.id).some((clock) => clock.kind === 'hazard');
  const { surface } = ship.vessel;
  const found: [Opening, string | false | null][] = [
    [surface ? 'drive' : 'lift', hurt('lift')],
    [
      'lift',
      !surface && field && field.lift !== 'unaffected' && `Lift is ${field.lift} by a field`,
    ],
    ['helm', hurt('bridge')],
    ['eterlumin', !surface && ship.reserve === 0 && 'Reserve is empty'],
    ['eterlumin', ship.leak > 0 && 'Reserve is leaking'],
    ['eterlumin', hazard && 'An Éterlumin hazard is running'],
  ];
  return found.flatMap(([opening, why]) => (why ? { opening, why } : []));
}
