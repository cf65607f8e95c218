<script lang="ts">
  import type { PlayersView } from '$lib/battle/views/players';
  import { formatWind } from '$lib/rules/wind';
  import { formatNumber } from '$lib/core/words';
  import Chart from '$lib/screens/battle/chart/Chart.svelte';
  import ShipDrawing from '$lib/screens/battle/ShipDrawing.svelte';
  import Key from './Key.svelte';

  let { view }: { view: PlayersView } = $props();

  const { round, wind, turn, figures, ships } = $derived(view);
</script>

<div class="view">
  <div class="chart">
    <div aria-live="polite">
      <p class="caption">Round {round}{wind ? ` · Wind ${formatWind(wind)}` : ''}</p>
      {#if turn}<p class="numeral turn">{turn}’s turn</p>{/if}
      {#if figures.length === 0}<p class="hint">
          Ships and flyers show here as they join the battle.
        </p>{/if}
    </div>
    <div class="drawing"><Chart {figures} /></div>
  </div>
  <div class="stack">
    <figure aria-label="Altitudes"><Key {figures} /></figure>
    {#each ships as { name, surface, systems, state, hp }, index (index)}
      <section aria-label={name}>
        <ShipDrawing {systems} {surface} />
        <div>
          <h2>{name}</h2>
          {#if hp}<p class="numeral">
              {formatNumber(hp.hp)} of {formatNumber(hp.max)} HP
            </p>{/if}
          <p>{state}</p>
        </div>
      </section>
    {/each}
  </div>
</div>

<style>
  .view {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px 48px;
    font-size: clamp(min(1.25rem, 6vw), 2.4vw, 2rem);
  }
  .chart {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 16px;
    min-height: 52dvh;
  }
  .drawing {
    min-height: 10em;
  }
  .caption {
    font-size: 0.8em;
  }
  .turn {
    font-size: 1.8em;
  }
  section {
    display: grid;
    grid-template-columns: 38% minmax(0, 1fr);
    gap: 16px;
    align-items: center;
    padding-top: 12px;
    border-top: 1px solid var(--rule);
  }
  h2 {
    font-size: 1.2em;
  }
  section p:last-child {
    color: var(--quiet);
    font-size: 0.85em;
  }
  @media (min-width: 45rem) {
    .view:has(:global(li)) {
      grid-template-columns: 3fr 2fr;
    }
    .chart {
      min-height: calc(100dvh - 9rem);
    }
  }
</style>
