<script lang="ts">
  import type { Counter } from '$lib/battle/combat/counters';

  /** The uses that are left, as full and empty dots, or as numbers where there are many. */
  let { counter }: { counter: Counter } = $props();

  const MOST_DOTS = 5;
  const { left, max } = $derived(counter);
</script>

{#if max > MOST_DOTS}
  <span class="count">{left} of {max}</span>
{:else}
  <span class="dots" role="img" aria-label="{left} of {max}">
    {#each { length: max }, at (at)}<i class={{ full: at < left }}></i>{/each}
  </span>
{/if}

<style>
  span {
    flex: none;
    color: var(--amber);
  }
  .dots {
    display: inline-flex;
    gap: 3px;
  }
  i {
    width: 8px;
    height: 8px;
    border: 1px solid;
    border-radius: 50%;
  }
  .full {
    background: currentColor;
  }
</style>
