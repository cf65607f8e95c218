<script lang="ts">
  import { tick } from 'svelte';
  import { asAdded } from '$lib/battle/lookup';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { gradual } from '$lib/ui/gradual.svelte';
  import SceneLines from '$lib/screens/battle/SceneLines.svelte';
  import { session } from '$lib/app/session.svelte';
  import Fleet from './Fleet.svelte';
  import ShipCard from './ShipCard.svelte';

  /** From this many ships, some are off the screen, and the fleet view is offered. */
  const FLEET = 3;

  let compact = $state(false);
  const byId = $derived(session.battle.ships);
  const ships = $derived(asAdded(byId));

  const cards = gradual(() => ships, 2);

  async function open(id: string): Promise<void> {
    compact = false;
    await tick();
    const card = document.getElementById(`ship-${id}`);
    card?.scrollIntoView();
    card?.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

<SceneLines />
{#if ships.length >= FLEET}
  <button class="bare toggle" onclick={() => (compact = !compact)}>
    <Icon path={compact ? ICONS.ship : ICONS.fleet} />{compact ? 'Full view' : 'Fleet view'}
  </button>
{/if}
{#if compact && ships.length >= FLEET}
  <Fleet {ships} onopen={open} />
{:else if ships.length}
  <div class="cards">
    {#each cards() as ship (ship.id)}<ShipCard {ship} />{/each}
  </div>
{/if}

<style>
  .toggle {
    position: sticky;
    top: env(safe-area-inset-top);
    z-index: 1;
    justify-content: start;
    max-width: none;
    margin: -4px -10px -8px;
    padding-inline: 10px;
    border-radius: 0;
    background: var(--ground);
    outline-offset: -2px;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0 32px;
    align-items: start;
  }
</style>
