/** Results of the critical table: taking one, and dealing with it. */
import {
  CRITICAL_DIE,
  CRITICAL_RULES,
  criticalOn,
  SPLINTER_DICE,
  type Critical,
} from '$lib/rules/ships/critical';
import { refuse, type BattleDraft } from '../draft';
import { resolveDice } from '../rolls';
import { spikePressure } from './ticking';

/** The GM picks a `result`, or rolls the d6 for one. */
export function critical(
  draft: BattleDraft,
  { ship: id, ...given }: { ship: string } & ({ result: Critical } | { faces: number[] }),
): string {
  const ship = draft.ship(id);
  const result =
    'result' in given ? given.result : criticalOn(resolveDice(draft, CRITICAL_DIE, given));
  const { name, effect } = CRITICAL_RULES[result];
  draft.say(`Critical on ${ship.name}: ${name}. ${effect}`);
  // The clock is the whole of a pressure spike's effect.
  if (result === 'pressure') spikePressure(draft, ship);
  else ship.criticals.push(result);
  return name;
}

/** `faces` are a splintered deck's damage. It is only logged, as the GM picks who takes it. */
export function clearCritical(
  draft: BattleDraft,
  { ship: id, result, faces }: { ship: string; result: Critical; faces?: number[] },
): string {
  const ship = draft.ship(id);
  const { name } = CRITICAL_RULES[result];
  if (!ship.criticals.includes(result)) refuse(`${name} has already been dealt with.`);
  if (faces) resolveDice(draft, SPLINTER_DICE, { faces });
  ship.criticals.splice(ship.criticals.indexOf(result), 1);
  // Smoke spoils only the next Broadside, however many criticals brought it.
  if (result === 'smoke') ship.criticals = ship.criticals.filter((other) => other !== result);
  const over = ship.criticals.includes(result) ? 'is dealt with, and there is another' : 'is over';
  draft.say(`${ship.name}: ${name} ${over}.`);
  return `Clear ${name}`;
}
