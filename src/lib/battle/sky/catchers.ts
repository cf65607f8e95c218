/** Who could catch whom, whatever the distance. The cards ask this, so it needs no ruling. */
import type { TableSettings } from '$lib/rules/settings';
import type { Battle } from '../battle';
import { incapacitated } from '../effects/lasting';
import { asAdded, isActing } from '../lookup';
import { isDead, type Creature } from './creature';
import { grounding } from './flight';
import { carrierOf } from './groups';

/** Why a creature is in no state to catch anyone, if it is not. */
export function whyNoCatch(battle: Battle, catcher: Creature, table: TableSettings): string | null {
  if (catcher.fall) return 'is falling';
  if (isDead(catcher)) return 'is dead';
  if (incapacitated(catcher)) return 'is incapacitated';
  return !catcher.keptAloft && grounding(battle, catcher, table) ? 'cannot fly' : null;
}

export const isFalling = (battle: Battle, creature: Creature): boolean =>
  carrierOf(battle, creature).fall !== null;

export interface Pair {
  catcher: Creature;
  faller: Creature;
}

export const areFoes = ({ catcher, faller }: Pair): boolean =>
  catcher.side !== faller.side && (catcher.side === 'enemy' || faller.side === 'enemy');

/** For a faller, each flyer that might catch it. For a flyer or its rider, each faller. */
export function catchPairs(battle: Battle, creature: Creature, table: TableSettings): Pair[] {
  const all = asAdded(battle.creatures);
  const isAble = (one: Creature): boolean =>
    carrierOf(battle, one) === one && !whyNoCatch(battle, one, table);
  if (isFalling(battle, creature)) {
    return all.filter(isAble).map((catcher) => ({ catcher, faller: creature }));
  }
  const catcher = carrierOf(battle, creature);
  if (!isAble(catcher)) return [];
  return all.filter((one) => isFalling(battle, one)).map((faller) => ({ catcher, faller }));
}

/** The fallers of whom a flyer's card reminds it on its turn: any but its foes and the dead. */
export const friendsToCatch = (
  battle: Battle,
  flyer: Creature,
  table: TableSettings,
): Creature[] =>
  isFalling(battle, flyer) || !isActing(battle.scene, flyer.id)
    ? []
    : catchPairs(battle, flyer, table).flatMap((pair) =>
        areFoes(pair) || isDead(pair.faller) ? [] : pair.faller,
      );
