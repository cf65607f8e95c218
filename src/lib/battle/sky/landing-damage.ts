/** What a landing costs, once the GM has said what softens it. */
import { softeningOf } from '$lib/rules/fall-input';
import { landing, type Landing, type Softening } from '$lib/rules/landing';
import type { Ruling } from '$lib/rules/ruling';
import type { TableSettings } from '$lib/rules/settings';
import type { Size } from '$lib/rules/sizes';
import type { Battle } from '../battle';
import type { LandingPrompt } from './prompt';
import { alone } from './subject';

/** The GM's choices. `onto` is the size of a creature that it lands on. */
export type Reductions = Partial<
  Pick<Softening, 'reaction' | 'monkLevel' | 'resistant'> & { onto: Size | null }
>;

/** What the creature's own state does to its landing. */
export const ownSoftening = (battle: Battle, { creature }: LandingPrompt): Softening =>
  softeningOf(alone(battle.scene, battle.creatures[creature]!));

export function landingDamage(
  battle: Battle,
  prompt: LandingPrompt,
  table: TableSettings,
  { onto = null, ...chosen }: Reductions = {},
): Ruling<Landing> {
  const faller = battle.creatures[prompt.creature]!.stats.size;
  return landing(
    prompt.height,
    { ...ownSoftening(battle, prompt), ...chosen, onto: onto && { faller, target: onto } },
    table,
  );
}
