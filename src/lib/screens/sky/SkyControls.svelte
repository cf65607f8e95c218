<!-- The wind, and the button that folds the chart away. -->
<script lang="ts">
  import { formatWind } from '$lib/rules/wind';
  import Icon from '$lib/ui/Icon.svelte';
  import { session } from '$lib/app/session.svelte';
  import { FIGHT_ICONS } from '$lib/screens/battle/icons';
  import { show } from '$lib/screens/battle/sheet.svelte';
  import { chartSize } from './chart-size.svelte';

  const { wind, noAir } = $derived(session.battle.scene);
  const still = $derived(noAir ? 'No air' : wind ? null : 'Calm');
</script>

<div>
  <button class="bare wind" aria-label={still && `Wind: ${still}`} onclick={() => show('Wind')}>
    {still ?? (wind && `Wind ${formatWind(wind)}`)}
  </button>
  <button
    class="bare fold"
    aria-label="Chart"
    aria-expanded={!chartSize.folded}
    onclick={() => chartSize.fold()}
  >
    <Icon path={chartSize.folded ? FIGHT_ICONS.chart : FIGHT_ICONS.foldChart} />
  </button>
</div>

<style>
  div {
    display: flex;
    flex: 99 1 96px;
    justify-content: space-between;
  }
  button {
    padding: 0;
  }
  .wind {
    justify-content: start;
    margin-left: 6px;
    font-size: min(0.9375rem, 4.4vw);
    line-height: 1.1;
    text-align: left;
    overflow-wrap: normal;
  }
</style>
