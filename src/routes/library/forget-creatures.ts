import { deleteCreatures } from '$lib/storage/library';
import { picked } from '$lib/ui/calculator/picked.svelte';

/** Deletes them for good, and from the calculators too. */
export async function forgetCreatures(ids: string[]): Promise<void> {
  await deleteCreatures(ids);
  if (picked.creature && ids.includes(picked.creature.id)) picked.creature = null;
}
