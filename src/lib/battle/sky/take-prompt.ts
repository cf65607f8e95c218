import { refuse, type BattleDraft } from '../draft';
import type { Creature } from './creature';
import { groupOf } from './groups';
import { closeLanding } from './landings';
import type { Prompt } from './prompt';

/** Takes a prompt out of the battle, to be answered, and gives it with whom it is about. */
export function takePrompt(draft: BattleDraft, id: string): [Prompt, Creature] {
  const prompt = draft.battle.prompts[id] ?? refuse('That has already been answered.');
  const creature = draft.creature(prompt.creature);
  if (prompt.kind === 'landing') closeLanding(draft, groupOf(draft.battle, creature));
  delete draft.battle.prompts[id];
  return [prompt, creature];
}
