import type { LibraryCreature } from '$lib/creatures/library-creature';
import { recall, remember } from '$lib/offline/local-storage';
import { readPick, type PickedCreature } from './remembered';

let pick = $state.raw(readPick(recall('creature')));

/** Every calculator reads the pick as it starts, and none needs a stat block's text. */
const numbersOnly = ({ id, name, source, stats }: PickedCreature): PickedCreature => ({
  id,
  name,
  source,
  stats,
});

/** The creature that every calculator is filled in for. */
export const picked = {
  get creature(): PickedCreature | null {
    return pick?.creature ?? null;
  },
  set creature(creature: LibraryCreature | PickedCreature | null) {
    pick = creature && { creature: numbersOnly(creature), stamp: Date.now() };
    remember('creature', pick);
  },
  get stamp(): number | null {
    return pick?.stamp ?? null;
  },
};
