/** How two ships stand for boarding. */
import { list } from '$lib/core/words';
import type { Step } from '$lib/rules/ruling';
import type { TableSettings } from '$lib/rules/settings';
import { boarding } from '$lib/rules/ships/boarding';
import type { Battle } from '../battle';
import { gaps, lashingHazards, boardingOpenings } from '../ships/boarding';
import type { Ship } from '../ships/ship';
import { lashedTo } from '../ships/status';

export interface BoardingView {
  lashed: boolean;
  gap: { altitude: number; knots: number };
  /** Whether each ship may be boarded, the other one first. */
  opportunities: { title?: string; text: string; tone: 'warn' | 'plain' }[];
  hazards: string;
  working: Step[];
}

export function boardingView(
  battle: Battle,
  ship: Ship,
  other: Ship,
  table: TableSettings,
): BoardingView {
  const crippled = [...new Set(boardingOpenings(battle, other).map(({ opening }) => opening))];
  return {
    lashed: lashedTo(battle, ship).some(({ id }) => id === other.id),
    gap: gaps(ship, other),
    opportunities: [other, ship].map((each) => {
      const reasons = boardingOpenings(battle, each).map(({ why }) => why);
      return reasons.length
        ? {
            title: `${each.name} may offer a Boarding Opportunity:`,
            text: `${list(reasons)}.`,
            tone: 'warn',
          }
        : { text: `Nothing has crippled ${each.name}.`, tone: 'plain' };
    }),
    hazards: lashingHazards(ship, other, table.units).join(' '),
    working: boarding({ matched: [], crippled }, table).working,
  };
}
