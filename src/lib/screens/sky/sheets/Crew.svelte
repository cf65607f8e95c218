<script lang="ts">
  import { untrack } from 'svelte';
  import { asAdded, isShip } from '$lib/battle/lookup';
  import type { Ship } from '$lib/battle/ships/ship';
  import type { Creature } from '$lib/battle/sky/creature';
  import { deckOf } from '$lib/battle/sky/groups';
  import { everyoneBelow } from '$lib/battle/space';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';

  /** Several creatures at once, coming aboard a ship or going over its side. */
  let { ship, chosen = [] }: { ship: Ship; chosen?: string[] } = $props();

  const isAboard = (creature: Creature): boolean =>
    deckOf(session.battle, creature)?.id === ship.id;
  const creatures = $derived(asAdded(session.battle.creatures));
  const crew = $derived(creatures.filter(isAboard));
  const others = $derived(creatures.filter((creature) => !isAboard(creature)));
  const decks = $derived(everyoneBelow(session.battle, ship).filter(isShip));

  let leaving = $state.raw(untrack(() => chosen));
  let joining = $state.raw<string[]>([]);
  let onto = $state<string | null>(null);
</script>

<Sheet title="{ship.name}: Aboard and overboard" onclose={close}>
  {#if others.length}
    <Who label="Not aboard" among={others} bind:chosen={joining} />
    <button
      disabled={joining.length === 0}
      onclick={() => act({ type: 'board', creatures: joining, ship: ship.id })}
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
        onclick={() => act({ type: 'overboard', creatures: leaving, onto })}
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
