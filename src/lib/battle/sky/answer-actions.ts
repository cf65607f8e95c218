/** The GM's answers to prompts. */
import { addCondition, endCondition } from '../effects/effect-actions';
import { endEffects, sustainedBy } from '../effects/lasting';
import { refuse, type BattleDraft } from '../draft';
import { resolveAttempt, type Attempt } from '../rolls';
import { dropOnTurn, startFall } from './falls';
import type { Creature } from './creature';
import { detach, endMagic } from './holds';
import { takeBackDrop } from './late-answers';
import type { Prompt } from './prompt';
import { raise } from './prompting';
import { promptView } from '../views/prompts';
import { takePrompt } from './take-prompt';
import { cling } from './together-actions';

function goesWell(draft: BattleDraft, prompt: Prompt, creature: Creature): void {
  const { id } = creature;
  if (prompt.kind === 'save') endEffects(draft, creature, ({ name }) => name === prompt.effect);
  if (prompt.kind === 'right') endCondition(draft, { creature: id, condition: 'prone' });
  if (prompt.kind === 'cling') cling(draft, { creature: id, choice: 'half' });
  if (prompt.kind === 'holdOn' && creature.on?.kind === 'slipping') {
    creature.on = { ...creature.on, kind: 'clinging', choice: 'half' };
    raise(draft, creature, { kind: 'cling' });
  }
  takeBackDrop(draft, prompt, creature);
}

function goesBadly(draft: BattleDraft, prompt: Prompt, creature: Creature): void {
  switch (prompt.kind) {
    case 'stall':
    case 'gale':
      return startFall(draft, creature, { forced: prompt.kind });
    case 'squeeze':
      startFall(draft, creature, { forced: 'gap' });
      return void dropOnTurn(draft, creature, 'now');
    case 'concentration':
      for (const other of sustainedBy(draft.battle, creature)) {
        endMagic(draft, other, ({ caster }) => caster === creature.id);
      }
      return;
    case 'holdOn':
      return detach(draft, creature);
    case 'cling':
      return void cling(draft, { creature: creature.id, choice: 'fall' });
    case 'down':
      return void addCondition(draft, { creature: creature.id, condition: 'unconscious' });
    case 'save':
    case 'right':
    case 'landing':
      return;
  }
}

/** An answer `succeeds` if it goes the creature's way, whether or not it took a roll. */
export function answer(
  draft: BattleDraft,
  { prompt: id, attempt }: { prompt: string; attempt: Attempt },
): string {
  const [prompt, creature] = takePrompt(draft, id);
  const { topic, replies, check = null } = promptView(draft.battle, prompt, draft.units);
  const well = resolveAttempt(draft, check, attempt);
  const reply = (well ? replies.well : replies.badly) ?? refuse('That is not one of its answers.');
  draft.say(`${creature.name}, ${topic}: ${reply.toLowerCase()}.`);
  (well ? goesWell : goesBadly)(draft, prompt, creature);
  return `${reply} (${creature.name})`;
}

export function waveOff(draft: BattleDraft, { prompts }: { prompts: string[] }): string {
  for (const id of prompts) {
    const [prompt, creature] = takePrompt(draft, id);
    draft.say(
      `${creature.name}, ${promptView(draft.battle, prompt, draft.units).topic}: waved off.`,
    );
    // A passenger that does not try to hold on is simply loose.
    if (prompt.kind === 'holdOn') detach(draft, creature);
  }
  return 'Wave off';
}
