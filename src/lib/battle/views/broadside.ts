/** What the Broadside sheet shows before the guns fire. */
import { percent } from '$lib/core/words';
import { type D20Result, type AttackTest } from '$lib/rules/d20';
import { hitChance } from '$lib/rules/odds';
import { broadsideOdds } from '$lib/rules/ships/broadside-odds';
import type { Subsystem } from '$lib/rules/ships/subsystems';
import { broadsideDice } from '../ships/broadside';
import type { Ship } from '../ships/ship';
import { gaugeName } from '../ships/status';

/** "17 hits" */
export const describeHit = ({ face, total }: D20Result): string =>
  `${total}${face === 20 ? ', a natural 20,' : ''} hits`;

export interface OddsRow {
  outcome: string;
  onHit: string;
  overall: string;
}

interface Shot {
  attack: AttackTest | null;
  system: Subsystem | null;
  share: number | null;
}

/** The chance to hit, and then of each harm that the target has not suffered already. */
export function oddsRows(ship: Ship, target: Ship, { attack, system, share }: Shot): OddsRow[] {
  const overall = (chance: number): string =>
    attack ? percent(chance * hitChance(attack.ac, attack.bonus, attack.edge)) : 'No bonus yet';
  const row = (outcome: string, chance: number | null): OddsRow[] =>
    chance === null ? [] : [{ outcome, onHit: percent(chance), overall: overall(chance) }];
  const { degrade, fail, finish } = broadsideOdds(broadsideDice(ship), target, system, share);
  return [
    { outcome: 'To hit', onHit: '', overall: overall(1) },
    ...row(`${gaugeName(target, system)} degraded or worse`, degrade),
    ...row(`${gaugeName(target, system)} failed`, fail),
    ...row('Out of the fight', finish),
  ];
}
