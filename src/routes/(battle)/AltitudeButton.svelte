<script lang="ts">
  import { isShip } from '$lib/battle/lookup';
  import type { Ship } from '$lib/battle/ships/ship';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { feet } from './say';
  import { show } from './sheet.svelte';

  let { of }: { of: Ship | Flyer } = $props();
</script>

<button
  aria-label="Altitude, {feet(of.altitude)}"
  onclick={() => show('Altitude', isShip(of) ? { ship: of } : { flyer: of })}
>
  {feet(of.altitude)}
</button>

<style>
  button {
    padding-inline: 4px;
    color: var(--text);
    font: 600 1.0625rem var(--serif);
  }
</style>
