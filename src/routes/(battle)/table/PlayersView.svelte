<script lang="ts">
  import { isActing, isShip } from '$lib/battle/lookup';
  import { visible, visibleFalls } from '$lib/battle/players';
  import { hurts } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import { vesselGauge } from '$lib/rules/ships/damage';
  import { formatWind } from '$lib/rules/wind';
  import { formatNumber } from '$lib/rules/words';
  import Tape from '$lib/ui/pictures/Tape.svelte';
  import { session } from '../session.svelte';
  import ShipDrawing from '../ShipDrawing.svelte';
  import { tapeMarks } from '../tape-marks';

  const { round, turn, wind } = $derived(session.battle.scene);
  const everyone = $derived(visible(session.battle));
  const active = $derived(everyone.find(({ id }) => isActing(session.battle.scene, id)));
  const drawn = $derived(
    tapeMarks(everyone, visibleFalls(session.battle, session.table), active?.id),
  );

  const state = (ship: Ship): string =>
    ship.lost
      ? 'Lost'
      : hurts(ship)
          .map(({ text }) => text)
          .join(' · ') || 'Sound';
</script>

<div class="view">
  <div class="chart">
    <div aria-live="polite">
      <p class="caption">Round {round}{wind ? ` · Wind ${formatWind(wind)}` : ''}</p>
      {#if turn}<p class="numeral turn">{active?.name ?? 'The GM'}’s turn</p>{/if}
      {#if everyone.length === 0}<p class="hint">
          Ships and flyers show here as they join the battle.
        </p>{/if}
    </div>
    <Tape label="Altitudes" {...drawn} />
  </div>
  <div class="stack">
    {#each everyone.filter(isShip) as ship (ship.id)}
      {const { hp, max } = $derived(vesselGauge(ship))}
      <section aria-label={ship.name}>
        <ShipDrawing systems={ship.systems} surface={ship.vessel.surface} />
        <div>
          <h2>{ship.name}</h2>
          {#if ship.side === 'party'}<p class="numeral">
              {formatNumber(hp)} of {formatNumber(max)} HP
            </p>{/if}
          <p>{state(ship)}</p>
        </div>
      </section>
    {/each}
  </div>
</div>

<style>
  .view {
    --tape-size: clamp(min(1.25rem, 6vw), 2.4vw, 2rem);
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 24px 48px;
    font-size: var(--tape-size);
  }
  .chart {
    display: grid;
    grid-template: auto 1fr / minmax(0, 1fr);
    gap: 16px;
    min-height: 52dvh;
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
    .view:has(section) {
      grid-template-columns: 3fr 2fr;
    }
    .chart {
      min-height: calc(100dvh - 9rem);
    }
  }
</style>
