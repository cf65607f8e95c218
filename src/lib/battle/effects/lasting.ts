/** Effects coming and going. Every one is given and ended here. */
import { isIncapacitated } from '$lib/rules/conditions';
import type { Battle } from '../battle';
import type { BattleDraft } from '../draft';
import { asAdded, statsOf } from '../lookup';
import { isDead, type Creature } from '../sky/creature';
import {
  awaits,
  conditionEffect,
  conditionsFrom,
  conditionsOf,
  floatEffect,
  isPlain,
  type Effect,
} from './effect';

export const incapacitated = (creature: Creature): boolean =>
  isDead(creature) || isIncapacitated(conditionsOf(creature));

/** Those who have an effect that this creature concentrates on. */
export const sustainedBy = ({ creatures }: Battle, { id }: Creature): Creature[] =>
  asAdded(creatures).filter(({ effects }) => effects.some(({ caster }) => caster === id));

/** The name of the effect that it concentrates on, if there is one. */
export const concentratingOn = ({ creatures }: Battle, { id }: Creature): string | undefined =>
  Object.values(creatures)
    .flatMap(({ effects }) => effects)
    .find(({ caster }) => caster === id)?.name;

/** The ids of all whose turn will end an effect. */
export const awaitedTurns = ({ creatures }: Battle): Set<string | null> =>
  new Set(Object.values(creatures).flatMap(({ effects }) => effects.map(awaits)));

export function give(creature: Creature, effect: Effect): void {
  creature.effects = [...creature.effects.filter(({ name }) => name !== effect.name), effect];
}

export const canBeKnockedProne = (battle: Battle, creature: Creature): boolean =>
  !isDead(creature) &&
  ![...statsOf(battle, creature).immunities, ...conditionsOf(creature)].includes('prone');

export function knockProne(draft: BattleDraft, creature: Creature): void {
  if (!canBeKnockedProne(draft.battle, creature)) return;
  give(creature, conditionEffect('prone'));
  draft.say(`${creature.name} is prone.`);
}

/** Whether an effect has laid it down, so that it must still right itself afterwards. */
const leavesProne = (effect: Effect): boolean =>
  conditionsFrom(effect).some(
    (condition) =>
      condition === 'unconscious' || (condition === 'prone' && !isPlain(effect, 'prone')),
  );

/** The creature as it will be once those effects have ended. One that wakes is still prone. */
export function without(
  battle: Battle,
  creature: Creature,
  ending: (effect: Effect) => boolean,
): Creature {
  const after = { ...creature, effects: creature.effects.filter((effect) => !ending(effect)) };
  const ended = creature.effects.filter(ending);
  const wakes = ended.some(leavesProne) && !after.effects.some(leavesProne);
  const prone = conditionEffect('prone');
  if (wakes && !ending(prone) && canBeKnockedProne(battle, after)) give(after, prone);
  const float = ended.flatMap(({ does }) => does).find((each) => each.kind === 'floatsDown');
  if (float) give(after, floatEffect(float.feet));
  return after;
}

function describeEnd({ name }: Creature, effect: Effect): string {
  const plain = conditionsFrom(effect).find((condition) => isPlain(effect, condition));
  if (!plain) return `${effect.name} ends for ${name}.`;
  return `${name} ${plain === 'exhaustion' ? 'no longer has' : 'is no longer'} ${plain}.`;
}

/** Gives whether there were any to end. */
export function endEffects(
  draft: BattleDraft,
  creature: Creature,
  ending: (effect: Effect) => boolean,
): boolean {
  const ended = creature.effects.filter(ending);
  if (ended.length === 0) return false;
  const { effects } = without(draft.battle, creature, ending);
  for (const effect of ended) draft.say(describeEnd(creature, effect));
  if (effects.some((effect) => isPlain(effect, 'prone') && !creature.effects.includes(effect))) {
    draft.say(`${creature.name} is prone.`);
  }
  creature.effects = effects;
  return true;
}

/** Called when a save against the effect of that name has failed. */
export function worsen(draft: BattleDraft, creature: Creature, name: string): void {
  const effect = creature.effects.find((each) => each.name === name);
  const worse = effect?.does.find((each) => each.kind === 'worsens');
  if (!effect || !worse) return;
  const rest = effect.does.filter(({ kind }) => kind !== 'worsens' && kind !== 'condition');
  give(creature, {
    ...effect,
    does: [{ kind: 'condition', condition: worse.to }, ...rest],
    save: null,
  });
  draft.say(`${creature.name} falls ${worse.to}.`);
}
