import { findReadyMade } from '$lib/battle/effects/ready-made';
import type { Creature } from '$lib/battle/sky/creature';
import type { ReadSpell } from '$lib/creatures/features/reading';
import { srdName } from '$lib/creatures/spells/spell-text';
import { session } from '$lib/app/session.svelte';
import { show } from '$lib/screens/battle/sheet.svelte';
import { useFeature } from './use-feature';

/** Opens the panel that fits a spell. */
export function castSpell(creature: Creature, spell: ReadSpell): void {
  const effect = findReadyMade(srdName(spell.name), session.table.edition);
  if (spell.does.kind !== 'text') useFeature(creature, spell);
  else if (effect) show('Effect', { creature, name: effect.name, casts: true, spell });
  else show('Spell', { creature, spell });
}
