<script lang="ts">
  import './row.css';
  import { combatant, isShip } from '$lib/battle/lookup';
  import type { Tag } from '$lib/battle/views/creature-rows';
  import type { Row } from '$lib/battle/views/rows';
  import { formatNumber } from '$lib/core/words';
  import Icon from '$lib/ui/Icon.svelte';
  import { session } from '$lib/app/session.svelte';
  import { FIGHT_ICONS } from '$lib/screens/battle/icons';
  import { show } from '$lib/screens/battle/sheet.svelte';
  import Reading from './Reading.svelte';
  import Who from './Who.svelte';

  /** A combatant's line. In its own panel, the title has already named it. */
  interface Props {
    row: Row;
    state?: Tag[];
    inPanel?: boolean;
  }
  let { row, state = row.state, inPanel = false }: Props = $props();

  const one = $derived(combatant(session.battle, row.id)!);
  const [hp, max] = $derived(row.hp ? [row.hp.hp, row.hp.max].map(formatNumber) : []);
</script>

{#snippet altitude(onclick: () => void)}
  <button aria-label="Altitude, {row.altitude}" {onclick}>
    <Reading value={row.altitude} />
  </button>
{/snippet}

{#snippet gauge(name: string, onclick: () => void)}
  <button aria-label={hp ? `${name}, ${hp} of ${max}` : name} {onclick}>
    <Reading
      value={hp}
      extra={row.temp ? `+${formatNumber(row.temp)}` : null}
      under={hp ? `of ${max}` : name}
      gauge={row.hp}
    />
  </button>
{/snippet}

<div class="row">
  {#if inPanel}
    <p class="row-who"><Who {row} {state} name={null} /></p>
  {:else}
    <button
      class="row-who"
      onclick={() =>
        isShip(one) ? show('ShipMenu', { ship: one }) : show('CreatureMenu', { creature: one })}
    >
      <Who {row} {state} name={row.name} />
    </button>
  {/if}
  <div class="row-cells">
    {#if isShip(one)}
      {#if one.vessel.surface}
        <span></span>
      {:else}
        {@render altitude(() => show('Altitude', { ship: one }))}
      {/if}
      {@render gauge('Vessel', () => show('Gauge', { ship: one, system: null }))}
      <button aria-label="Broadside" onclick={() => show('Broadside', { ship: one })}>
        <Icon path={FIGHT_ICONS.gun} />
      </button>
    {:else}
      {@render altitude(() => show('Altitude', { creature: one }))}
      {@render gauge('HP', () => show('HitPoints', { creature: one }))}
      <button aria-label="Conditions" onclick={() => show('Conditions', { creature: one })}>
        <Icon path={FIGHT_ICONS.conditions} />
      </button>
    {/if}
  </div>
</div>
