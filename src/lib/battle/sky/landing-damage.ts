/** What a landing costs, once the GM has said what softens it. */
import { softeningOf } from '$lib/rules/fall-input';
import { landing, type Landing, type Softening } from '$lib/rules/landing';
import type { Ruling } from '$lib/rules/ruling';
import type { TableSettings } from '$lib/rules/settings';
import type { Size } from '$lib/rules/sizes';
import type { Battle } from '../battle';
import { defensesOf } from '../combat/dealing';
import { statsOf } from '../lookup';
import type { LandingPrompt } from './prompt';
import { alone } from './subject';

/** The GM's choices. `onto` is the size of a creature that it lands on. */
export type Reductions = Partial<
  Pick<Softening, 'reaction' | 'monkLevel' | 'resistant'> & { onto: Size | null }
>;

/** What the creature's own state and stat block do to its landing. */
export function ownSoftening(battle: Battle, prompt: LandingPrompt): Softening {
  const creature = battle.creatures[prompt.creature]!;
  const softening = softeningOf(alone(battle, creature));
  const resists = defensesOf(battle, creature).some(
    ({ kind, types }) => kind === 'resistance' && types.includes('bludgeoning'),
  );
  return { ...softening, resistant: softening.resistant || resists };
}

export function landingDamage(
  battle: Battle,
  prompt: LandingPrompt,
  table: TableSettings,
  { onto = null, ...chosen }: Reductions = {},
): Ruling<Landing> {
  const faller = statsOf(battle, battle.creatures[prompt.creature]!).size;
  return landing(
    prompt.height,
    { ...ownSoftening(battle, prompt), ...chosen, onto: onto && { faller, target: onto } },
    table,
  );
}
