/** What opens a ship to boarders, and what makes a lashing dangerous. */
import type { Opening } from '$lib/rules/ships/boarding';
import type { Subsystem } from '$lib/rules/ships/subsystems';
import { formatLength, tidy, type Units } from '$lib/core/units';
import type { Battle } from '../battle';
import { heightBetween } from '../space';
import type { MARKS } from './marks';
import type { Ship } from './ship';
import { clocksOf, fieldOn, gaugeName, gaugeState, isOut } from './status';

/** What each of the usual miscalibrations cripples. */
const MISCALIBRATIONS: [(typeof MARKS.miscalibrated.usual)[number], Opening][] = [
  ['Lift', 'lift'],
  ['Helm', 'helm'],
  ['Containment', 'eterlumin'],
];

/** The trouble aboard that may open a Boarding Opportunity, with what it cripples. */
export function boardingOpenings(battle: Battle, ship: Ship): { opening: Opening; why: string }[] {
  const hurt = (system: Subsystem): string | null => {
    const state = gaugeState(ship, system);
    return state && `${gaugeName(ship, system)} ${state === 'failed' ? 'has' : 'is'} ${state}`;
  };
  const failed = (system: Subsystem): string | null =>
    ship.systems[system].hp === 0 && !ship.systems[system].stopgap ? hurt(system) : null;
  const field = fieldOn(battle, ship);
  const hazard = clocksOf(battle, ship.id).some((clock) => clock.kind === 'hazard');
  const { surface } = ship.vessel;
  const found: [Opening, string | false | null][] = [
    ['drive', isOut(ship) && `It is ${ship.lost ? 'lost' : 'out of the fight'}`],
    ['drive', failed('hull')],
    [surface ? 'drive' : 'lift', hurt('lift')],
    [
      'lift',
      !surface && field && field.lift !== 'unaffected' && `Lift is ${field.lift} by a field`,
    ],
    ['helm', failed('crew')],
    ['helm', hurt('bridge')],
    ['eterlumin', !surface && ship.reserve === 0 && 'Reserve is empty'],
    ['eterlumin', ship.leak > 0 && 'Reserve is leaking'],
    ['eterlumin', hazard && 'Éterlumin is a hazard'],
    ...MISCALIBRATIONS.map(([what, opening]): [Opening, string | false] => [
      opening,
      ship.miscalibrated.includes(what) && `${what} is miscalibrated`,
    ]),
  ];
  return found.flatMap(([opening, why]) => (why ? { opening, why } : []));
}

export const gaps = (a: Ship, b: Ship): { altitude: number; knots: number } => ({
  altitude: heightBetween(a, b),
  knots: tidy(Math.abs(a.knots - b.knots)),
});

export const hasLostLift = (ship: Ship): string =>
  `${ship.name} has lost ${gaugeName(ship, 'lift')}`;

/** The sheet, the log and the ships' cards all warn in these sentences. */
export function lashingHazards(a: Ship, b: Ship, units: Units): string[] {
  const { altitude } = gaps(a, b);
  return [
    ...(altitude ? [`They are ${formatLength(altitude, units)} apart in altitude.`] : []),
    ...[a, b].filter(({ adrift }) => adrift).map((ship) => `${hasLostLift(ship)}.`),
  ];
}
