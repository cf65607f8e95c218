<script lang="ts">
  import { statBlockOf } from '$lib/battle/lookup';
  import type { Creature } from '$lib/battle/sky/creature';
  import StatBlock from '$lib/ui/stat-block/StatBlock.svelte';
  import { session } from '$lib/app/session.svelte';
  import { useFeature } from './use-feature';

  let { creature }: { creature: Creature } = $props();

  const { stats, text } = $derived(statBlockOf(session.battle, creature));
</script>

{#if text}<StatBlock {stats} {text} onuse={(feature) => useFeature(creature, feature)} />{/if}
