<script lang="ts">
  import { untrack } from 'svelte';
  import { inOrder } from '$lib/battle/lookup';
  import type { Ship } from '$lib/battle/ships/ship';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { carrierOf } from '$lib/battle/sky/groups';
  import { act, close, session, Sheet, Who } from '../../sheets/kit';

  /** Several creatures at once, coming aboard a ship or going over its side. */
  let { ship, chosen = [] }: { ship: Ship; chosen?: string[] } = $props();

  const isAboard = (flyer: Flyer): boolean => carrierOf(session.battle, flyer).on?.id === ship.id;
  const flyers = $derived(inOrder(session.battle.flyers));
  const crew = $derived(flyers.filter(isAboard));
  const others = $derived(flyers.filter((flyer) => !isAboard(flyer)));
  const decks = $derived(
    inOrder(session.battle.ships).filter(({ altitude }) => altitude < ship.altitude),
  );

  let leaving = $state.raw(untrack(() => chosen));
  let joining = $state.raw<string[]>([]);
  let onto = $state<string | null>(null);
</script>

<Sheet title="{ship.name}: Aboard and overboard" onclose={close}>
  {#if others.length}
    <Who label="Not aboard" among={others} bind:chosen={joining} />
    <button
      disabled={joining.length === 0}
      onclick={() => act({ type: 'board', flyers: joining, ship: ship.id })}
    >
      Come aboard
    </button>
  {/if}
  {#if crew.length}
    <Who label="Aboard" among={crew} bind:chosen={leaving} />
    {#if decks.length}<Who
        label="They fall towards"
        among={decks}
        none="The ground"
        bind:chosen={onto}
      />{/if}
    <div class="columns">
      <button onclick={() => (leaving = crew.map(({ id }) => id))}>Everyone</button>
      <button
        class="primary"
        data-tone="bad"
        disabled={leaving.length === 0}
        onclick={() => act({ type: 'overboard', flyers: leaving, onto })}
      >
        Go overboard
      </button>
    </div>
  {/if}
</Sheet>

<style>
  .columns {
    align-items: stretch;
  }
</style>
