<script lang="ts">
  import { chartLines } from '$lib/battle/views/chart/marks';
  import type { Figure } from '$lib/battle/views/figures';
  import { getDisplay } from '$lib/ui/display';
  import TokenIcon from '$lib/screens/battle/chart/TokenIcon.svelte';

  /** Who each token is, and how high. */
  let { figures }: { figures: Figure[] } = $props();

  const display = getDisplay();
</script>

<ul>
  {#each chartLines(figures, display.units) as { id, token, text, altitude } (id)}
    <li>
      <TokenIcon {token} />
      <span class="grow">{text}</span>
      <span class="numeral">{altitude}</span>
    </li>
  {/each}
</ul>

<style>
  li {
    --token: 1.6em;
    display: flex;
    gap: 0.5em;
    align-items: center;
    padding-block: 0.25em;
    font-size: 0.9em;
    line-height: 1.15;
  }
  .numeral {
    white-space: nowrap;
  }
</style>
