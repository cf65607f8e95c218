<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import { moveChoices } from '$lib/battle/views/choices';
  import Alert from '$lib/ui/Alert.svelte';
  import { act, show } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';

  /** The moves that are open to a creature, besides climbing and descending. */
  let { creature }: { creature: Creature } = $props();

  const TAKE_OFF = 10;
  const moves = $derived(moveChoices(session.battle, creature, session.table));
  const { id } = $derived(moves);
</script>

{#if moves.state === 'falling'}
  <Alert tone="bad" text="It is falling. Set corrects its altitude; Descend adds to the fall." />
{:else if moves.state === 'flying'}
  <div class="columns">
    <button onclick={() => show('Dive', { creature })}>Dive</button>
    <button onclick={() => act({ type: 'move', id, to: 0 })}>Land</button>
    {#each moves.decks as deck (deck.id)}
      <button onclick={() => act({ type: 'board', creatures: [id], ship: deck.id })}>
        Land on {deck.name}
      </button>
    {/each}
  </div>
{:else if moves.state === 'cannotFly'}
  <Alert text="It cannot fly, so put in the air it falls." />
{:else}
  <button onclick={() => act({ type: 'move', id, by: TAKE_OFF })}>Take off</button>
{/if}

<style>
  div {
    align-items: stretch;
    line-height: 1.15;
  }
</style>
