/** What the GM can still decide about a landing whose damage has not been settled. */
import { FEATHER_FALL } from '$lib/rules/descent';
import type { Battle } from '../battle';
import { asAdded } from '../lookup';
import type { Ship } from '../ships/ship';
import { decksInReach } from '../sky/descent';
import { beforeSuddenDrop } from '../sky/feather-fall';
import { groupOf } from '../sky/groups';
import { landingsOf } from '../sky/open-landings';
import type { LandingPrompt } from '../sky/prompt';

export interface LandingChoices {
  /** The decks that it could end on, and the one that it has. */
  decks: Ship[];
  onto: string | null;
  /** The highest deck that it fell past. */
  passed: Ship | undefined;
  /** It, and those who landed with it, as far as one feather fall can take them. */
  together: string[];
  /** Where feather fall would take it back to, since it dropped before anyone could react. */
  featherFrom: number | null;
  /** The landings of others who fell as far, and so can share its roll. */
  alike: { prompt: string; name: string }[];
}

export function landingChoices(battle: Battle, prompt: LandingPrompt): LandingChoices {
  const creature = battle.creatures[prompt.creature]!;
  const group = groupOf(battle, creature);
  const fall = prompt.ended?.fall;
  const decks = fall ? decksInReach(battle, fall) : [];
  const others = landingsOf(battle, group.members).map((landing) => landing.creature);
  return {
    decks,
    onto: fall?.onto ?? null,
    passed: decks.find(({ altitude }) => altitude > creature.altitude && altitude !== fall?.top),
    together: [...new Set([creature.id, ...others])].slice(0, FEATHER_FALL.targets),
    featherFrom: beforeSuddenDrop(battle, group),
    alike: asAdded(battle.prompts)
      .filter((other) => other.kind === 'landing' && other.height === prompt.height)
      .filter(({ id }) => id !== prompt.id)
      .map(({ id, creature }) => ({ prompt: id, name: battle.creatures[creature]!.name })),
  };
}
