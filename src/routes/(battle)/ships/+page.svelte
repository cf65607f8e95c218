<script lang="ts">
  import { tick } from 'svelte';
  import { inOrder } from '$lib/battle/lookup';
  import { freshGauges } from '$lib/rules/ships/damage';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { TOOLS } from '$lib/ui/tool-icons';
  import BattleScreen from '../BattleScreen.svelte';
  import Empty from '../Empty.svelte';
  import { gradual } from '../gradual.svelte';
  import SceneLines from '../SceneLines.svelte';
  import { session } from '../session.svelte';
  import { show } from '../sheet.svelte';
  import ShipDrawing from '../ShipDrawing.svelte';
  import Fleet from './Fleet.svelte';
  import ShipCard from './ShipCard.svelte';

  /** From this many ships, some are off the screen, and the fleet view is offered. */
  const FLEET = 3;

  let compact = $state(false);
  const byId = $derived(session.row?.battle.ships ?? {});
  const ships = $derived(inOrder(byId));

  const cards = gradual(() => ships, 4);

  async function open(id: string): Promise<void> {
    compact = false;
    await tick();
    const card = document.getElementById(`ship-${id}`);
    card?.scrollIntoView();
    card?.querySelector('button')?.focus({ preventScroll: true });
  }
</script>

<BattleScreen title="Ships" add={{ name: 'Add ship', sheet: 'AddShip' }}>
  <SceneLines />
  {#if ships.length >= FLEET}
    <button class="bare toggle" onclick={() => (compact = !compact)}>
      <Icon path={compact ? ICONS.ship : TOOLS.fleet} />{compact ? 'Full view' : 'Fleet view'}
    </button>
  {/if}
  {#if ships.length === 0}
    <Empty
      text="Put a ship on the board, then tap any gauge to damage it."
      button="Choose a ship"
      onclick={() => show('AddShip')}
    >
      <ShipDrawing systems={freshGauges(100).systems} />
    </Empty>
  {:else if compact && ships.length >= FLEET}
    <Fleet {ships} onopen={open} />
  {:else}
    <div class="cards">
      {#each cards() as ship (ship.id)}<ShipCard {ship} />{/each}
    </div>
  {/if}
</BattleScreen>

<style>
  .toggle {
    justify-self: start;
    margin-block: -8px;
    padding-inline: 0;
  }
  .cards {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(22rem, 100%), 1fr));
    gap: 0 32px;
    align-items: start;
  }
</style>
