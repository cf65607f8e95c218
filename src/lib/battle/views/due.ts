/** The prompts in the order that they matter, and the buttons that answer each. */
import { average, dice, type Dice } from '$lib/core/dice';
import type { Units } from '$lib/core/units';
import { TWO_D20 } from '$lib/rules/d20';
import type { Battle } from '../battle';
import type { Action } from '../decide';
import { asAdded } from '../lookup';
import type { HitSavePrompt, LandingPrompt, Prompt } from '../sky/prompt';
import { landingChoices } from './landing-choices';
import { promptView } from './prompts';

export type PromptButton = { name: string } & (
  | { kind: 'word'; action: Action }
  /** The screen rolls `dice`, and sends the action that their faces make. */
  | { kind: 'roll'; dice: Dice; action: (faces: number[]) => Action }
  /** It opens the panel for a landing's damage, or for the save that a hit calls for. */
  | { kind: 'panel'; prompt: LandingPrompt | HitSavePrompt }
);

/** A life at stake comes first, and then a landing. What can wait for the turn's action or its end is last. */
const URGENCY: Partial<Record<Prompt['kind'], number>> = {
  down: 2,
  landing: 1,
  recharge: -1,
  stall: -3,
};

const urgency = (prompt: Prompt): number =>
  prompt.kind === 'save' && !prompt.hurt && !prompt.failed ? -2 : (URGENCY[prompt.kind] ?? 0);

/** Among equals, the newest comes first. */
export const duePrompts = ({ prompts }: Battle): Prompt[] =>
  asAdded(prompts)
    .reverse()
    .sort((a, b) => urgency(b) - urgency(a));

const DEATH_SAVES = { Saved: 'success', Failed: 'failure', '1': 'one', '20': 'twenty' } as const;

function deathSaveReplies({ id }: Prompt): PromptButton[] {
  const save = { type: 'deathSave', prompt: id } as const;
  return [
    {
      kind: 'roll',
      name: 'Roll',
      dice: TWO_D20,
      action: (faces) => ({ ...save, roll: { faces } }),
    },
    ...(['Saved', 'Failed', '1', '20'] as const).map((name): PromptButton => ({
      kind: 'word',
      name,
      action: { ...save, roll: { save: DEATH_SAVES[name] } },
    })),
  ];
}

function landingReplies(battle: Battle, prompt: LandingPrompt, dice: Dice): PromptButton[] {
  const { together } = landingChoices(battle, prompt);
  const feather: PromptButton = {
    kind: 'word',
    name: 'Feather fall',
    action: { type: 'featherFall', creatures: together },
  };
  const land = { type: 'takeLanding', prompts: [prompt.id] } satisfies Partial<Action>;
  const total = average(dice);
  return [
    { kind: 'roll', name: 'Roll', dice, action: (faces) => ({ ...land, damage: { faces } }) },
    { kind: 'word', name: `Average ${total}`, action: { ...land, damage: { total } } },
    { kind: 'panel', name: 'Give damage', prompt },
    ...(battle.creatures[prompt.creature]?.side === 'party' ? [feather] : []),
  ];
}

export function repliesTo(battle: Battle, prompt: Prompt, units: Units): PromptButton[] {
  const { replies, check, damage } = promptView(battle, prompt, units);
  if (damage && prompt.kind === 'landing') return landingReplies(battle, prompt, damage.dice);
  if (prompt.kind === 'deathSave') return deathSaveReplies(prompt);
  if (prompt.kind === 'hitSave') return [{ kind: 'panel', name: 'Make the save', prompt }];

  const answer = { type: 'answer', prompt: prompt.id } as const;
  const word = (name: string | undefined, succeeds: boolean): PromptButton[] =>
    name ? [{ kind: 'word', name, action: { ...answer, attempt: { succeeds } } }] : [];
  const roll: PromptButton = {
    kind: 'roll',
    name: 'Roll',
    dice: check ? TWO_D20 : dice(1, 6),
    action: (faces) => ({ ...answer, attempt: { faces } }),
  };
  const rolls = check || prompt.kind === 'recharge';
  return [...(rolls ? [roll] : []), ...word(replies.well, true), ...word(replies.badly, false)];
}
