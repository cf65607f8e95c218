import type { Creature } from '$lib/creatures/creature';

export async function allCreatures(): Promise<Creature[]> {
  return [];
}
