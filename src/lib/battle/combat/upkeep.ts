/** What a creature gets back, or must roll for, as its turn starts. */
import type { Battle } from '../battle';
import type { BattleDraft } from '../draft';
import type { Creature } from '../sky/creature';
import { raise } from '../sky/raise';
import { countersOf, LEGENDARY_ACTIONS, setSpent, type Counter } from './counters';

/** Most creatures have spent nothing, and their blocks need not be read. */
const toRecharge = (battle: Battle, creature: Creature): Counter[] =>
  creature.spent.length === 0
    ? []
    : countersOf(battle, creature).filter(({ recharge, left }) => recharge !== null && left === 0);

export const hasUpkeep = (battle: Battle, creature: Creature): boolean =>
  creature.down?.kind === 'dying' || toRecharge(battle, creature).length > 0;

export function upkeep(draft: BattleDraft, creature: Creature): void {
  setSpent(creature, LEGENDARY_ACTIONS, 0);
  for (const { name } of toRecharge(draft.battle, creature)) {
    raise(draft, creature, { kind: 'recharge', counter: name });
  }
  if (creature.down?.kind === 'dying') raise(draft, creature, { kind: 'deathSave' });
}
