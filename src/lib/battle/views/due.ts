/** The prompts in the order that they matter, and the buttons that answer each. */
import { average, type Dice } from '$lib/core/dice';
import type { Units } from '$lib/core/units';
import { TWO_D20 } from '$lib/rules/d20';
import type { Battle } from '../battle';
import type { Action } from '../decide';
import { inOrder } from '../lookup';
import type { LandingPrompt, Prompt } from '../sky/prompt';
import { promptView } from './prompts';

export type Reply = { name: string } & (
  | { kind: 'word'; action: Action }
  /** The screen rolls `dice`, and sends the action that their faces make. */
  | { kind: 'roll'; dice: Dice; action: (faces: number[]) => Action }
  /** It opens the keypad for a landing's damage. */
  | { kind: 'keypad'; prompt: LandingPrompt }
);

/** The newest comes first, and a routine stall check gives way to anything else. */
export const duePrompts = ({ prompts }: Battle): Prompt[] =>
  inOrder(prompts)
    .reverse()
    .sort((a, b) => Number(a.kind === 'stall') - Number(b.kind === 'stall'));

function landingReplies(prompt: LandingPrompt, dice: Dice): Reply[] {
  const land = { type: 'takeLanding', prompts: [prompt.id] } satisfies Partial<Action>;
  const total = average(dice);
  return [
    { kind: 'roll', name: 'Roll', dice, action: (faces) => ({ ...land, damage: { faces } }) },
    { kind: 'word', name: `Average ${total}`, action: { ...land, damage: { total } } },
    { kind: 'keypad', name: 'Give damage', prompt },
  ];
}

export function repliesTo(battle: Battle, prompt: Prompt, units: Units): Reply[] {
  const { replies, check, damage } = promptView(battle, prompt, units);
  if (damage && prompt.kind === 'landing') return landingReplies(prompt, damage.dice);

  const answer = { type: 'answer', prompt: prompt.id } as const;
  const word = (name: string | undefined, succeeds: boolean): Reply[] =>
    name ? [{ kind: 'word', name, action: { ...answer, attempt: { succeeds } } }] : [];
  const roll: Reply = {
    kind: 'roll',
    name: 'Roll',
    dice: TWO_D20,
    action: (faces) => ({ ...answer, attempt: { faces } }),
  };
  return [...(check ? [roll] : []), ...word(replies.well, true), ...word(replies.badly, false)];
}
