import { formatNumber } from '$lib/core/words';
import { refuse, type BattleDraft } from '../draft';
import { counterOf, payForFeature, setSpent } from './counters';

/** Uses a feature that is only text, for what it costs and for the log. */
export function useFeature(
  draft: BattleDraft,
  { creature: id, feature: key }: { creature: string; feature: string },
): string {
  const creature = draft.creature(id);
  const { name } = payForFeature(draft, creature, key);
  draft.say(`${creature.name} uses ${name}.`);
  return name;
}

/** Gives uses back or, with a negative number, spends them. */
export function changeCounter(
  draft: BattleDraft,
  { creature: id, name, by }: { creature: string; name: string; by: number },
): string {
  const creature = draft.creature(id);
  const { max, left } = counterOf(draft.battle, creature, name) ?? refuse('That counter is gone.');
  const now = Math.min(Math.max(left + by, 0), max);
  setSpent(creature, name, max - now);
  draft.say(`${creature.name}, ${name}: ${formatNumber(now)} of ${formatNumber(max)} left.`);
  return name;
}

export function addCounter(
  draft: BattleDraft,
  { creature: id, name, max }: { creature: string; name: string; max: number },
): string {
  const creature = draft.creature(id);
  if (counterOf(draft.battle, creature, name)) refuse(`${creature.name} already counts ${name}.`);
  creature.counters.push({ name, max });
  setSpent(creature, name, 0);
  draft.say(`${creature.name} has a new counter: ${name}, ${formatNumber(max)}.`);
  return `Add ${name}`;
}

export function removeCounter(
  draft: BattleDraft,
  { creature: id, name }: { creature: string; name: string },
): string {
  const creature = draft.creature(id);
  if (!counterOf(draft.battle, creature, name)?.own) refuse('That is no counter of yours.');
  creature.counters = creature.counters.filter((counter) => counter.name !== name);
  setSpent(creature, name, 0);
  draft.say(`${creature.name} no longer counts ${name}.`);
  return `Remove ${name}`;
}
