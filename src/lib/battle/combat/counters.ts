/** Whatever a creature has only so many of: a breath, legendary actions, a counter of the GM's own. */
import type { ReadFeature } from '$lib/creatures/features/reading';
import type { Battle } from '../battle';
import { refuse, type BattleDraft } from '../draft';
import type { Creature } from '../sky/creature';
import { readingOf } from '../stat-blocks';

export const LEGENDARY_ACTIONS = 'Legendary actions';
export const LEGENDARY_RESISTANCE = 'Legendary Resistance';

export interface Counter {
  name: string;
  max: number;
  left: number;
  /** The least face of a d6 that brings it back, if it recharges. */
  recharge: number | null;
  /** The GM added it. */
  own: boolean;
  /** It counts slots, or the uses of a spell. */
  spell: boolean;
}

export const spentOf = ({ spent }: Creature, name: string): number =>
  spent.find((each) => each.name === name)?.count ?? 0;

export function setSpent(creature: Creature, name: string, count: number): void {
  const others = creature.spent.filter((each) => each.name !== name);
  if (count !== spentOf(creature, name)) {
    creature.spent = count > 0 ? [...others, { name, count }] : others;
  }
}

export function countersOf(battle: Battle, creature: Creature): Counter[] {
  const { features, spells, legendaryActions, legendaryResistance } = readingOf(battle, creature);
  const found = new Map<string, Counter>();
  const add = (name: string, max: number, rest: Partial<Counter> = {}): void => {
    if (max === 0 || found.has(name)) return;
    const left = Math.max(0, max - spentOf(creature, name));
    found.set(name, { name, max, left, recharge: null, own: false, spell: false, ...rest });
  };
  add(LEGENDARY_ACTIONS, legendaryActions);
  add(LEGENDARY_RESISTANCE, legendaryResistance);
  const forSpells = new Set(spells.map(({ limit }) => limit?.pool));
  for (const { limit } of [...features, ...spells]) {
    const spell = forSpells.has(limit?.pool);
    if (limit?.kind === 'recharge') add(limit.pool, 1, { spell, recharge: limit.on });
    else if (limit) add(limit.pool, limit.uses, { spell });
  }
  for (const { name, max } of creature.counters) add(name, max, { own: true });
  return [...found.values()];
}

export const counterOf = (battle: Battle, creature: Creature, name: string): Counter | undefined =>
  countersOf(battle, creature).find((counter) => counter.name === name);

export const usesLeft = (battle: Battle, creature: Creature, name: string): number =>
  counterOf(battle, creature, name)?.left ?? 0;

/** Having too few is said, and not refused. */
export function spend(draft: BattleDraft, creature: Creature, name: string, count = 1): void {
  const counter = counterOf(draft.battle, creature, name);
  if (!counter || count === 0) return;
  if (counter.left < count) draft.say(`By the rules it has too few left: ${name}.`);
  setSpent(creature, name, Math.min(counter.max, counter.max - counter.left + count));
}

export function featureOf(
  battle: Battle,
  creature: Creature,
  key: string,
): ReadFeature | undefined {
  const { features, spells } = readingOf(battle, creature);
  return [...features, ...spells].find((feature) => feature.key === key);
}

/** Finds a feature that is being used, and spends what it costs. */
export function payForFeature(draft: BattleDraft, creature: Creature, key: string): ReadFeature {
  const feature =
    featureOf(draft.battle, creature, key) ?? refuse(`${creature.name} no longer has that action.`);
  if (feature.limit) spend(draft, creature, feature.limit.pool);
  spend(draft, creature, LEGENDARY_ACTIONS, feature.cost);
  return feature;
}
