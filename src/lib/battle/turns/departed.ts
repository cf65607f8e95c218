/** What is kept of someone who has been removed, and for how long. */
import type { Battle } from '../battle';
import type { Combatant } from '../combatant';
import { awaitedTurns } from '../effects/lasting';
import type { BattleDraft } from '../draft';
import { combatant, combatants, isActing } from '../lookup';
import { stem } from '../names';
import { isSeen } from '../visibility';
import { LAIR } from './lair';

export function keepPlace(battle: Battle, { id, order, name, initiative }: Combatant): void {
  battle.departed[id] = { id, order, name, initiative, hidden: !isSeen(battle, id) };
}

/**
 * A place is kept while an effect waits for it. A hidden one is also kept while others have its
 * name, or their numbers would tell the players that it had been there.
 */
export function settleDeparted({ battle }: BattleDraft): void {
  for (const { id, name, hidden } of Object.values(battle.departed)) {
    const hasNamesakes = combatants(battle).some((other) => stem(other.name) === stem(name));
    const awaited = isActing(battle.scene, id) || awaitedTurns(battle).has(id);
    if (!awaited && !(hidden && hasNamesakes)) delete battle.departed[id];
  }
  for (const id of Object.keys(battle.lastRounds)) {
    if (!combatant(battle, id) && !battle.departed[id] && id !== LAIR.id)
      delete battle.lastRounds[id];
  }
}
