<script lang="ts">
  import { combatants } from '$lib/battle/lookup';
  import SceneLines from '$lib/screens/battle/SceneLines.svelte';
  import { session } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';
  import { chartSize } from './chart-size.svelte';
  import Rows from './Rows.svelte';
  import SkyChart from './SkyChart.svelte';

  const count = $derived(combatants(session.battle).length);
</script>

<SceneLines />
{#if count > 0}
  <div class={['sky', { folded: chartSize.folded }]}>
    {#if !chartSize.folded}<SkyChart />{/if}
    <div>
      <Rows />
      {#if count > 1 && !session.battle.scene.turn}
        <button class="bare" onclick={() => show('Initiative')}>Initiative</button>
      {/if}
    </div>
  </div>
{/if}

<style>
  .sky {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0 16px;
    align-items: start;
    margin-inline: calc(-1 * var(--gutter));
  }
  button {
    width: 100%;
    margin-top: 4px;
  }
  @media (min-width: 45rem) {
    .sky {
      grid-template-columns: repeat(2, minmax(0, 1fr));
    }
    .folded {
      grid-template-columns: minmax(0, 36rem);
      justify-content: center;
    }
  }
</style>
