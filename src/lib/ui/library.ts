import { createContext } from 'svelte';
import type { Creature } from '$lib/creatures/creature';

/** Loads the user's creatures and then the SRD's. The root layout provides it, as it needs storage. */
export const [getCreatureLoader, setCreatureLoader] = createContext<() => Promise<Creature[]>>();
