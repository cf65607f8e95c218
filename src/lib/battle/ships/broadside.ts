/** What bears on a Broadside: its attack roll, its damage dice, and what to warn the GM of. */
import type { Dice } from '$lib/core/dice';
import { parseDice } from '$lib/core/parse-dice';
import { combineEdges, type Edge } from '$lib/rules/odds';
import type { AttackTest } from '$lib/rules/d20';
import type { Ship } from './ship';
import {
  criticalWarning,
  outWarnings,
  subsystemWarnings,
  supplyWarnings,
  type Warning,
} from './warnings';

const GUN_CRITICALS = ['smoke', 'magazine'] as const;

/** What the GM gives for the attack roll. */
interface Aim {
  bonus: number | null;
  edge: Edge;
}

/** The d20 roll that a Broadside needs to hit. It is `null` until the GM gives the bonus. */
export function broadsideAttack(ship: Ship, target: Ship, { bonus, edge }: Aim): AttackTest | null {
  if (bonus === null) return null;
  const smoke = ship.criticals.includes('smoke') ? 'disadvantage' : 'normal';
  return { kind: 'attack', ac: target.vessel.ac, bonus, edge: combineEdges(smoke, edge) };
}

export function broadsideDice({ vessel }: Ship): Dice {
  const read = parseDice(vessel.broadside);
  if (!read.ok) throw new Error(read.problem);
  return read.value;
}

export const broadsideWarnings = (ship: Ship, target: Ship): Warning[] => [
  ...outWarnings(ship),
  ...subsystemWarnings(ship, ['weapons', 'crew', 'bridge']),
  ...GUN_CRITICALS.filter((result) => ship.criticals.includes(result)).map(criticalWarning),
  ...supplyWarnings(ship),
  ...outWarnings(target),
];
