/** A lair has a place in the order, and a turn on which its owner's lair actions are offered. */
import type { Battle } from '../battle';
import type { Combatant } from '../combatant';
import { asAdded } from '../lookup';
import { isDead, type Creature } from '../sky/creature';

/** It loses ties. */
export const LAIR: Pick<Combatant, 'id' | 'initiative' | 'order'> = {
  id: 'the:lair',
  initiative: 20,
  order: Number.MAX_SAFE_INTEGER,
};

/** A lair does nothing once its owner is dead. */
export function lairOwner({ scene, creatures }: Battle): Creature | undefined {
  const owner = creatures[scene.lair ?? ''];
  return owner && !isDead(owner) ? owner : undefined;
}

/** Those whose lair it may be. */
export const lairChoices = ({ creatures, scene }: Battle): Creature[] =>
  asAdded(creatures).filter(
    (one) => one.id === scene.lair || (one.side !== 'party' && !isDead(one)),
  );
