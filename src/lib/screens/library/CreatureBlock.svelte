<!-- A creature's stat block, to read. -->
<script lang="ts">
  import type { LibraryCreature } from '$lib/creatures/library-creature';
  import { asPlayed } from '$lib/creatures/party';
  import { isFromSrd } from '$lib/creatures/srd-id';
  import Sheet from '$lib/ui/Sheet.svelte';
  import StatBlock from '$lib/ui/stat-block/StatBlock.svelte';

  interface Props {
    creature: LibraryCreature;
    onedit: () => void;
    onclose: () => void;
  }
  let { creature, onedit, onclose }: Props = $props();
</script>

<Sheet title={creature.name} tall {onclose}>
  {#if creature.remarks?.length}
    <ul aria-label="From its file">
      {#each creature.remarks as { text }, index (index)}<li>{text}</li>{/each}
    </ul>
  {/if}
  <StatBlock stats={asPlayed(creature).stats} text={creature.text} />
  {#snippet footer()}
    <button onclick={onedit}>{isFromSrd(creature) ? 'Edit a copy' : 'Edit'}</button>
  {/snippet}
</Sheet>

<style>
  ul {
    padding-left: 10px;
    border-left: 3px solid var(--amber);
    color: var(--amber);
    font-size: var(--small);
  }
</style>
