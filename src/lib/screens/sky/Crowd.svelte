<script lang="ts">
  import './row.css';
  import type { CrowdRow } from '$lib/battle/views/crowd-rows';
  import { formatNumber } from '$lib/core/words';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import Reading from './Reading.svelte';
  import Who from './Who.svelte';

  /** A crowd's line, which opens and closes the rows of its members. */
  let { crowd, open, onclick }: { crowd: CrowdRow; open: boolean; onclick: () => void } = $props();

  const { name, state, altitude, downTo, hp } = $derived(crowd);
</script>

<button class="row" aria-expanded={open} {onclick}>
  <span class="row-who"><Who row={crowd} {name} {state} /></span>
  <span class="row-cells">
    <span><Reading value={altitude} under={downTo} /></span>
    <span>
      {#if hp}<Reading value={formatNumber(hp.hp)} under="of {formatNumber(hp.max)}" />{/if}
    </span>
    <span><Icon path={open ? ICONS.up : ICONS.down} /></span>
  </span>
</button>

<style>
  button {
    width: 100%;
    padding: 0;
    border: 0;
  }
</style>
