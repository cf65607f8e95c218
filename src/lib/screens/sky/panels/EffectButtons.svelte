<script lang="ts">
  import { readyMade } from '$lib/battle/effects/ready-made';
  import { session } from '$lib/app/session.svelte';

  /** `onchoose` is given no name for an effect that is to be typed. */
  let { onchoose }: { onchoose: (name?: string) => void } = $props();
</script>

{#each readyMade(session.table.edition) as { name } (name)}
  <button onclick={() => onchoose(name)}>{name}</button>
{/each}
<button onclick={() => onchoose()}>Another effect</button>
