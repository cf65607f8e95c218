<script lang="ts">
  import { untrack } from 'svelte';
  import { likelyTarget } from '$lib/battle/ships/likely';
  import { lashedTo, otherShips } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import { boardingView } from '$lib/battle/views/boarding';
  import { formatNumber } from '$lib/core/words';
  import Alert from '$lib/ui/Alert.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { feet } from '$lib/app/show-length';
  import { session } from '$lib/app/session.svelte';

  let { ship }: { ship: Ship } = $props();

  const others = $derived(otherShips(session.battle, ship));
  let otherId = $state(
    untrack(() => (lashedTo(session.battle, ship)[0] ?? likelyTarget(ship, others))?.id ?? null),
  );
  const other = $derived(others.find(({ id }) => id === otherId));
</script>

<Sheet title="{ship.name}: Boarding" onclose={close}>
  {#if other}
    {const { lashed, gap, opportunities, hazards, working } = $derived(
      boardingView(session.battle, ship, other, session.table),
    )}
    <dl class="columns">
      <div>
        <dt class="hint">Gap in altitude</dt>
        <dd class="numeral" data-tone={gap.altitude ? 'warn' : 'plain'}>{feet(gap.altitude)}</dd>
      </div>
      <div>
        <dt class="hint">Gap in speed</dt>
        <dd class="numeral" data-tone={gap.knots ? 'warn' : 'plain'}>
          {formatNumber(gap.knots)} kt
        </dd>
      </div>
    </dl>
    {#each opportunities as opportunity, index (index)}<Alert {...opportunity} />{/each}
    {#if hazards}<Alert tone="bad" title="A lashing may not hold." text={hazards} basis="gm" />{/if}
    <Working steps={working} />
    <Who label="With" among={others} bind:chosen={otherId} />
    <button
      class="primary"
      onclick={() => act({ type: 'lash', ships: [ship.id, other.id], lashed: !lashed })}
    >
      {lashed ? 'Cut loose' : 'Lash together'}
    </button>
  {/if}
</Sheet>

<style>
  dd {
    font-size: 2rem;
  }
  dd[data-tone='warn'] {
    color: var(--tone);
  }
</style>
