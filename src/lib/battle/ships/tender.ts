/** What a tender can do for a ship. The sheet offers, and the actions refuse, by these same answers. */
import { FULL_RESERVE, type Cause } from '$lib/rules/ships/trouble';
import type { Battle } from '../battle';
import type { Clock } from './clock';
import { whyNoRepair } from './gauges';
import { worstSubsystem } from './likely';
import type { Ship } from './ship';
import { clocksOf } from './status';
import { outWarnings, subsystemWarnings, type Warning } from './warnings';

export type Service = 'repair' | 'recalibrate' | 'stabilise' | 'transfer';

/** A hazard that has been given no cause is taken for damaged containment. */
const HAZARD_CAUSES: Record<'recalibrate' | 'stabilise', (Cause | null)[]> = {
  recalibrate: ['miscalibration'],
  stabilise: ['damage', null],
};

export const hazardsFor = (
  battle: Battle,
  ship: Ship,
  service: keyof typeof HAZARD_CAUSES,
): Clock[] =>
  clocksOf(battle, ship.id).filter(
    ({ kind, cause }) => kind === 'hazard' && HAZARD_CAUSES[service].includes(cause),
  );

function whyNoTransfer(from: Ship, to: Ship): string | null {
  const atSea = [from, to].find(({ vessel }) => vessel.surface);
  if (from.id === to.id) return 'A ship cannot transfer Reserve to itself.';
  if (atSea) return `${atSea.name} is a sea ship, with no Reserve.`;
  if (from.reserve === 0) return `${from.name} has no Reserve left.`;
  return to.reserve === FULL_RESERVE ? `${to.name}’s Reserve is full.` : null;
}

/** Why that service would do nothing for the ship. */
export function whyNoService(
  battle: Battle,
  tender: Ship,
  ship: Ship,
  service: Service,
): string | null {
  switch (service) {
    case 'repair':
      return whyNoRepair(ship, worstSubsystem(ship));
    case 'recalibrate':
      return ship.miscalibrated.length || hazardsFor(battle, ship, service).length
        ? null
        : `Nothing on ${ship.name} is miscalibrated.`;
    case 'stabilise':
      return ship.leak || hazardsFor(battle, ship, service).length
        ? null
        : `${ship.name} has no leak, and no hazard from damage.`;
    case 'transfer':
      return whyNoTransfer(tender, ship);
  }
}

export const tenderWarnings = (tender: Ship): Warning[] => [
  ...outWarnings(tender),
  ...subsystemWarnings(tender, ['crew', 'bridge']),
];
