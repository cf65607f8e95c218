<script lang="ts">
  import type { Ship } from '$lib/battle/ships/ship';
  import { fleetLine } from '$lib/battle/views/fleet';
  import { healthOfEach } from '$lib/rules/ships/subsystems';
  import { formatNumber } from '$lib/core/words';
  import { session } from '$lib/app/session.svelte';
  import { settings } from '$lib/app/settings.svelte';
  import ShipDrawing from '$lib/screens/battle/ShipDrawing.svelte';

  /** A line for each ship, to see who is in trouble. */
  let { ships, onopen }: { ships: Ship[]; onopen: (id: string) => void } = $props();
</script>

<ul class="columns">
  {#each ships as ship (ship.id)}
    {const line = $derived(fleetLine(session.battle, ship, settings.units))}
    <li>
      <button class="entry" onclick={() => onopen(ship.id)}>
        <ShipDrawing systems={healthOfEach(ship.systems)} surface={ship.vessel.surface} />
        <span class="grow">
          {ship.name}
          <small>
            {line.whereabouts}{#each line.troubles as { text, tone }, index (index)}<span
                data-tone={tone}
              >
                {text}
              </span>{/each}
          </small>
        </span>
        <span class="numeral" data-tone={line.tone}>
          {formatNumber(line.hp)} <small>of {formatNumber(line.max)}</small>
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
  small span {
    color: var(--tone);
  }
  small span::before {
    color: var(--quiet);
    content: ' · ';
  }
</style>
