<script lang="ts">
  import type { Creature, Stats } from '$lib/creatures/creature';
  import CreatureButton from '$lib/ui/calculator/CreatureButton.svelte';

  let { who = 'passenger', onpick }: { who?: string; onpick: (stats: Stats) => void } = $props();

  let passenger = $state.raw<Creature | null>(null);
</script>

<div>
  <CreatureButton
    label={passenger?.name ?? `Pick the ${who}`}
    onpick={(creature) => {
      passenger = creature;
      onpick(creature.stats);
    }}
  />
  {#if passenger?.stats.weight === null}<em class="hint">weight assumed</em>{/if}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    align-items: center;
    border-bottom: 1px solid var(--rule);
  }
  em {
    color: var(--amber);
  }
</style>
