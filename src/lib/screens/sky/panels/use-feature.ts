import type { Creature } from '$lib/battle/sky/creature';
import type { ReadFeature } from '$lib/creatures/features/reading';
import { show } from '$lib/screens/battle/sheet.svelte';

/** Opens the panel that fits a stat block's feature. */
export function useFeature(creature: Creature, feature: ReadFeature): void {
  const { does } = feature;
  if (does.kind === 'attack') show('Attack', { creature, feature, attack: does.attack });
  else show(does.kind === 'save' ? 'Save' : 'Feature', { creature, feature });
}
