<script lang="ts">
  import { actors, asAdded } from '$lib/battle/lookup';
  import { chartLines } from '$lib/battle/views/chart/marks';
  import { figures } from '$lib/battle/views/figures';
  import { session } from '$lib/app/session.svelte';
  import Chart from '$lib/screens/battle/chart/Chart.svelte';
  import { chartSize } from './chart-size.svelte';

  const { ships, creatures, scene } = $derived(session.battle);
  const everyone = $derived(asAdded({ ...ships, ...creatures }));
  const drawn = $derived(figures(session.battle, everyone, actors(scene), session.table));
</script>

<figure aria-label="Altitudes" class={{ large: chartSize.large }}>
  <Chart figures={drawn} />
  <ul class="unseen">
    {#each chartLines(drawn, session.table.units) as { id, altitude, text } (id)}
      <li>{altitude}: {text}</li>
    {/each}
  </ul>
  <button
    aria-label="{chartSize.large ? 'Shrink' : 'Enlarge'} the chart"
    onclick={() => (chartSize.large = !chartSize.large)}
  ></button>
</figure>

<style>
  figure {
    position: relative;
    height: max((100dvh - var(--bar)) / 5, 7.5em);
    margin-inline: 8px 12px;
    font-size: min(1rem, 22px);
  }
  .large {
    height: max(55dvh, 16em);
  }
  button,
  button:active {
    position: absolute;
    inset: 0;
    width: 100%;
    border: 0;
    background: none;
    outline-offset: -2px;
  }
  @media (min-width: 45rem) {
    figure,
    .large {
      position: sticky;
      top: 8px;
      height: clamp(7.5em, 100dvh - 16rem, 40em);
      font-size: min(1.125rem, 22px);
    }
    button {
      display: none;
    }
  }
</style>
