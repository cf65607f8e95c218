import type { Creature } from '$lib/battle/sky/creature';
import { firstAttack } from '$lib/battle/views/attack-run';
import type { ReadFeature } from '$lib/creatures/features/reading';
import { session } from '$lib/app/session.svelte';
import { show } from '$lib/screens/battle/sheet.svelte';

/** Opens the panel that fits a stat block's feature. A Multiattack opens its first attack. */
export function useFeature(creature: Creature, tapped: ReadFeature): void {
  const feature =
    tapped.does.kind === 'multiattack' ? (firstAttack(session.battle, creature) ?? tapped) : tapped;
  const { does } = feature;
  if (does.kind === 'attack') show('Attack', { creature, feature, attack: does.attack });
  else show(does.kind === 'save' ? 'Save' : 'Feature', { creature, feature });
}
