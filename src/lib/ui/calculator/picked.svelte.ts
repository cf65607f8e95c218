import type { Creature } from '$lib/creatures/creature';
import { recall, remember } from '$lib/settings/memory';

interface Pick {
  creature: Creature;
  /** Differs for each pick, so that a calculator knows whether it has been filled in since. */
  stamp: number;
}

let pick = $state.raw(recall<Pick>('creature'));

/** The creature that every calculator is filled in for. */
export const picked = {
  get creature(): Creature | null {
    return pick?.creature ?? null;
  },
  set creature(creature: Creature | null) {
    pick = creature && { creature, stamp: Date.now() };
    remember('creature', pick);
  },
  get stamp(): number | null {
    return pick?.stamp ?? null;
  },
};
