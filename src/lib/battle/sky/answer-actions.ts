/** The GM's answers to prompts. */
import { dice } from '$lib/core/dice';
import { DYING } from '$lib/rules/dying';
import { counterOf, LEGENDARY_RESISTANCE, setSpent, spend } from '../combat/counters';
import { bringDown } from '../combat/vitals';
import { refuse, type BattleDraft } from '../draft';
import { endConcentration } from '../effects/effect-actions';
import { isPlain } from '../effects/effect';
import { endEffects, worsen } from '../effects/lasting';
import { resolveAttempt, resolveDice, type Attempt } from '../rolls';
import { canResist } from '../views/fight-prompts';
import { promptView } from '../views/prompts';
import { isCharacter, type Creature } from './creature';
import { dropOnTurn, startFall } from './falls';
import { detach, endMagic } from './grips';
import { takeBackDrop } from './late-answers';
import { throwRider, unseat } from './mounts';
import type { Prompt } from './prompt';
import { raise } from './raise';
import { takePrompt } from './take-prompt';
import { cling } from './together-actions';

function goesWell(draft: BattleDraft, prompt: Prompt, creature: Creature): void {
  if ('failed' in prompt && prompt.failed) spend(draft, creature, LEGENDARY_RESISTANCE);
  if (prompt.kind === 'save') endMagic(draft, creature, ({ name }) => name === prompt.effect);
  if (prompt.kind === 'right') endEffects(draft, creature, (effect) => isPlain(effect, 'prone'));
  if (prompt.kind === 'cling') cling(draft, { creature: creature.id, choice: 'half' });
  if (prompt.kind === 'recharge') setSpent(creature, prompt.counter, 0);
  if (prompt.kind === 'down' && !creature.down) {
    bringDown(draft, creature, isCharacter(creature) ? DYING : { kind: 'stable' });
  }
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
      return void endConcentration(draft, { creature: creature.id });
    case 'holdOn':
      return detach(draft, creature);
    case 'seat':
      return throwRider(draft, creature, prompt.from);
    case 'letGo':
      return unseat(draft, creature);
    case 'cling':
      return void cling(draft, { creature: creature.id, choice: 'fall' });
    case 'down':
      return bringDown(draft, creature, { kind: 'dead' });
    case 'save':
      return worsen(draft, creature, prompt.effect);
    case 'right':
    case 'landing':
    case 'recharge':
    case 'hitSave':
    case 'deathSave':
      return;
  }
}

/** An answer `succeeds` if it goes the creature's way, whether or not it took a roll. */
export function answer(
  draft: BattleDraft,
  { prompt: id, attempt }: { prompt: string; attempt: Attempt },
): string {
  const { battle } = draft;
  const [prompt, creature] = takePrompt(draft, id);
  const { topic, replies, check = null } = promptView(battle, prompt, draft.units);
  const recharge =
    prompt.kind === 'recharge' && counterOf(battle, creature, prompt.counter)?.recharge;
  const well =
    recharge && 'faces' in attempt
      ? resolveDice(draft, dice(1, 6), attempt) >= recharge
      : resolveAttempt(draft, check, attempt);
  const reply = (well ? replies.well : replies.badly) ?? refuse('That is not one of its answers.');
  draft.say(`${creature.name}, ${topic}: ${reply.toLowerCase()}.`);

  if (well) goesWell(draft, prompt, creature);
  else if (canResist(battle, prompt)) battle.prompts[id] = { ...prompt, failed: true };
  else goesBadly(draft, prompt, creature);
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
    // The save was failed, and only the offer of Legendary Resistance is declined.
    if ('failed' in prompt && prompt.failed) goesBadly(draft, prompt, creature);
  }
  return 'Wave off';
}
