import type { Rolled } from '$lib/core/rolled';
import { drop } from '$lib/rules/drop';
import type { BattleDraft } from '../draft';
import { isShip } from '../lookup';
import { resolveDice } from '../rolls';
import { damage } from '../ships/damage-actions';
import { heightAbove } from '../space';
import { hurt } from './hp-actions';

interface DroppedObject {
  creature: string;
  target: string;
  critical?: boolean;
  /** `null` where the GM says that it misses. */
  damage: Rolled | null;
}

export function dropObject(
  draft: BattleDraft,
  { creature: id, target, critical, damage: rolled }: DroppedObject,
): string {
  const [creature, below] = [draft.creature(id), draft.combatant(target)];
  const height = heightAbove(creature, below);
  draft.say(
    `${creature.name} drops an object ${draft.length(height)} on ${below.name}, and ${rolled ? 'hits' : 'misses'}.`,
  );
  if (!rolled) return 'Dropped object';
  const amount = resolveDice(draft, drop({ height, critical }, draft.table).value.dice, rolled);
  return isShip(below)
    ? damage(draft, { ship: target, amount, system: null })
    : hurt(draft, { creature: target, amount });
}
