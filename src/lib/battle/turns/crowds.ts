/** Creatures of a kind that were added together act together, as identical monsters do at the table. */
import type { Battle } from '../battle';
import { hasUpkeep } from '../combat/upkeep';
import { awaitedTurns } from '../effects/lasting';
import { asAdded, isShip } from '../lookup';
import type { Ship } from '../ships/ship';
import { isDead, type Creature } from '../sky/creature';
import { carrierOf, inTheAir } from '../sky/groups';
import { thisRound } from './round';

export const sameCrowd = (one: Ship | Creature, other: Ship | Creature): boolean =>
  !isShip(one) && !isShip(other) && one.crowd !== null && one.crowd === other.crowd;

/** The creature and the rest of its crowd, in the order that they were added. */
export const crowdOf = ({ creatures }: Battle, creature: Creature): Creature[] =>
  asAdded(creatures).filter((other) => other.id === creature.id || sameCrowd(creature, other));

/** Whether anything may come due for this creature as its turn starts or ends. */
const hasSomethingDue = (battle: Battle, creature: Creature): boolean =>
  creature.effects.some(({ save }) => save) ||
  hasUpkeep(battle, creature) ||
  carrierOf(battle, creature).fall !== null ||
  creature.on?.kind === 'slipping' ||
  creature.gap !== null ||
  (battle.scene.rules.minimumSpeed && inTheAir(creature) && !creature.on);

/** The rest of a crowd who act on this creature's turn. One with something due, first or not, has a turn to itself. */
export function companions(battle: Battle, creature: Creature): Creature[] {
  const awaited = awaitedTurns(battle);
  const canShare = (one: Creature): boolean =>
    !isDead(one) && !awaited.has(one.id) && !hasSomethingDue(battle, one);
  if (!canShare(creature)) return [];
  return crowdOf(battle, creature).filter(
    (other) =>
      other.id !== creature.id &&
      other.initiative === creature.initiative &&
      !thisRound(battle, other.id, 'acted') &&
      canShare(other),
  );
}
