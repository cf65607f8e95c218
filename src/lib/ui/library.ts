import type { Creature } from '$lib/creatures/creature';

/** The root layout fills this in, because it needs storage, which the interface may not import. */
export const library: {
  /** The user's creatures, and then the SRD's. */
  load: () => Promise<Creature[]>;
} = { load: async () => [] };
