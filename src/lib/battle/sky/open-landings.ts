/** Landings whose damage has yet to be settled. */
import type { Battle } from '../battle';
import { asAdded } from '../lookup';
import type { Creature } from './creature';
import type { Group } from './groups';
import type { LandingPrompt } from './prompt';

/** The newest unanswered landing of each of these. */
export function landingsOf({ prompts }: Battle, creatures: readonly Creature[]): LandingPrompt[] {
  const landings = asAdded(prompts).filter((prompt) => prompt.kind === 'landing');
  return creatures.flatMap(({ id }) => landings.findLast(({ creature }) => creature === id) ?? []);
}

/** The fall that the group has just ended, if that can still be changed. */
export const endedFall = (battle: Battle, { members }: Group): LandingPrompt['ended'] =>
  landingsOf(battle, members).find(({ ended }) => ended)?.ended ?? null;
