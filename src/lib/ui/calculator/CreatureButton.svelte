<script lang="ts">
  import type { Creature } from '$lib/creatures/creature';
  import Icon from '../Icon.svelte';

  /** Opens the creature search, which loads only when it is wanted. */
  let { label, onpick }: { label: string; onpick: (creature: Creature) => void } = $props();

  let open = $state(false);
</script>

<button class="bare" onclick={() => (open = true)}><Icon name="sky" /><span>{label}</span></button>

{#if open}
  {#await import('./CreatureSheet.svelte') then { default: CreatureSheet }}
    <CreatureSheet {onpick} onclose={() => (open = false)} />
  {/await}
{/if}

<style>
  button {
    justify-content: start;
    padding-inline: 0;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
