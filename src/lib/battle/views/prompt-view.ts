import { percent, signed } from '$lib/core/words';
import type { D20Test } from '$lib/rules/d20';
import type { Landing } from '$lib/rules/landing';
import { checkChance } from '$lib/rules/odds';

export interface PromptView {
  /** A few words, for the log. */
  topic: string;
  text: string;
  /** Its bonus and its chance, where they are known. */
  odds?: string;
  /** The answers that go the creature's way and against it. */
  replies: { well?: string; badly?: string };
  /** A d20 check that the app can roll. */
  check?: D20Test;
  /** Damage that the app can roll or average. */
  damage?: Landing;
}

/** The parts of a view that offer a check to be rolled, with its odds. */
export function rollable(check: D20Test | null): Pick<PromptView, 'check' | 'odds'> {
  if (check?.kind !== 'check') return {};
  const { dc, bonus, edge = 'normal' } = check;
  const how = edge === 'normal' ? '' : ` with ${edge}`;
  return { check, odds: `${signed(bonus)}${how}, ${percent(checkChance(dc, bonus, edge))}` };
}
