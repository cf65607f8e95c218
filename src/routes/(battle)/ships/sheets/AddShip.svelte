<script lang="ts">
  import { onMount } from 'svelte';
  import type { Vessel } from '$lib/battle/ships/ship';
  import type { OwnVessel } from '$lib/format/stored';
  import { ROSTER } from '$lib/rules/ships/roster';
  import { newId } from '$lib/storage/ids';
  import { ownVessels } from '$lib/storage/library';
  import { watch } from '$lib/storage/watch';
  import { href } from '$lib/ui/links';
  import VesselEntry from '$lib/ui/VesselEntry.svelte';
  import { act, close, Sheet } from '../../sheets/kit';

  let own = $state.raw<OwnVessel[]>([]);
  onMount(() => watch(ownVessels, ({ items }) => (own = items)));
</script>

{#snippet offer(vessel: Vessel)}
  <VesselEntry {vessel} onclick={() => act({ type: 'addShip', id: newId(), vessel })} />
{/snippet}

<Sheet title="Add a ship" tall onclose={close}>
  <ul>
    {#each ROSTER as vessel (vessel.name)}{@render offer(vessel)}{/each}
    {#each own as { id, ...vessel } (id)}{@render offer(vessel)}{/each}
  </ul>
  <a class="button bare" href={href('/library/')}>Make your own in the library</a>
</Sheet>
