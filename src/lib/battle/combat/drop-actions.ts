import type { Rolled } from '$lib/core/rolled';
import { formatNumber } from '$lib/core/words';
import { damageTaken } from '$lib/rules/damage';
import { drop } from '$lib/rules/dropped-object';
import type { BattleDraft } from '../draft';
import { isShip } from '../lookup';
import { resolveDice } from '../rolls';
import { damage } from '../ships/damage-actions';
import { heightAbove } from '../space';
import { defensesOf } from './dealing';
import { takeDamage } from './vitals';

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
  if (isShip(below)) return damage(draft, { ship: target, amount, system: null });
  const taken = damageTaken([{ amount, type: 'bludgeoning' }], defensesOf(draft.battle, below));
  takeDamage(draft, below, { amount: taken, critical });
  return `${below.name} −${formatNumber(taken)}`;
}
