<!-- For a panel that a spell has opened. -->
<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import type { ReadSpell } from '$lib/creatures/features/reading';
  import Fold from '$lib/ui/Fold.svelte';
  import { spellTexts } from './spell-texts.svelte';
  import SpellText from './SpellText.svelte';

  let { creature, spell }: { creature: Creature; spell: ReadSpell } = $props();

  const raised = $derived(spell.key !== spell.listed || /^level/i.test(spell.note));
  const higher = $derived(raised && spellTexts.of(spell.name)?.higher);
</script>

<Fold title="The spell: {spell.note || spell.heading.toLowerCase()}">
  <SpellText {creature} {spell} />
</Fold>
{#if higher}<p class="hint">{higher}</p>{/if}
