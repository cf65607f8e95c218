<script lang="ts">
  import { clocksOf, gaugeState } from '$lib/battle/ships/condition';
  import type { Ship } from '$lib/battle/ships/ship';
  import { vesselGauge } from '$lib/rules/ships/damage';
  import { health } from '$lib/rules/ships/subsystems';
  import { capital, formatNumber } from '$lib/rules/words';
  import { session } from '../session.svelte';
  import ShipDrawing from '../ShipDrawing.svelte';
  import { troubles } from './troubles';

  /** A line for each ship, to see who is in trouble. */
  let { ships, onopen }: { ships: Ship[]; onopen: (id: string) => void } = $props();

  function summary(ship: Ship): string {
    const lines = troubles(session.battle, ship).map(({ title }) => title.replace(/[.:]$/, ''));
    const clocks = clocksOf(session.battle, ship.id).map(({ name }) => name);
    return [...lines, ...clocks].join(' · ') || capital(gaugeState(ship, null) ?? 'sound');
  }
</script>

<ul class="columns">
  {#each ships as ship (ship.id)}
    {const gauge = $derived(vesselGauge(ship))}
    <li>
      <button class="entry" onclick={() => onopen(ship.id)}>
        <ShipDrawing systems={ship.systems} surface={ship.vessel.surface} />
        <span class="grow">{ship.name} <small>{summary(ship)}</small></span>
        <span class="numeral" data-tone={health(gauge)}>
          {formatNumber(gauge.hp)} <small>of {formatNumber(gauge.max)}</small>
        </span>
      </button>
    </li>
  {/each}
</ul>

<style>
  ul {
    --least: 22rem;
    gap: 0 32px;
  }
  button :global(svg) {
    flex: none;
    width: 84px;
    stroke-width: 2;
  }
  .numeral {
    color: var(--tone);
    font-size: 1.25rem;
    text-align: right;
  }
  .numeral small {
    font-family: var(--sans);
  }
</style>
