import type { BattleDraft } from '../draft';
import { nextOrder } from '../lookup';
import type { Creature } from './creature';
import type { NewPrompt, Prompt } from './prompt';

/** Each of these needs its own answer, however many are due. */
const EACH_COUNTS: readonly Prompt['kind'][] = ['concentration', 'landing', 'hitSave', 'deathSave'];

function isLike(prompt: Prompt, question: NewPrompt): boolean {
  if (prompt.kind === 'save' && question.kind === 'save') {
    return prompt.effect === question.effect && !prompt.hurt && !question.hurt;
  }
  if (prompt.kind === 'recharge' && question.kind === 'recharge') {
    return prompt.counter === question.counter;
  }
  return prompt.kind === question.kind && !EACH_COUNTS.includes(prompt.kind);
}

/** Asks the GM something about a creature, in place of any like question that is still open. */
export function raise(draft: BattleDraft, creature: Creature, question: NewPrompt): void {
  const { prompts, scene } = draft.battle;
  const all = Object.values(prompts);
  const order = nextOrder(all);
  const like = all.find((prompt) => prompt.creature === creature.id && isLike(prompt, question));
  const id = like?.id ?? `${creature.id}:${question.kind}:${order}`;
  prompts[id] = { ...question, id, order, creature: creature.id, tick: scene.tick };
}
