<script lang="ts">
  import { onMount } from 'svelte';
  import { inOrder } from '$lib/battle/lookup';
  import type { Vessel } from '$lib/battle/ships/ship';
  import type { OwnVessel } from '$lib/format/stored';
  import { ROSTER } from '$lib/rules/ships/roster';
  import { newId } from '$lib/storage/ids';
  import { ownVessels } from '$lib/storage/library';
  import { watch } from '$lib/storage/watch';
  import { href } from '$lib/ui/links';
  import VesselEntry from '$lib/ui/VesselEntry.svelte';
  import { IDENTITY_PARAMS } from '../../sheets/identity';
  import { act, Choice, close, Form, session, Sheet } from '../../sheets/kit';

  const form = new Form(
    { side: IDENTITY_PARAMS.side },
    { side: inOrder(session.battle.ships).at(-1)?.side },
  );

  let own = $state.raw<OwnVessel[]>([]);
  onMount(() => watch(ownVessels, ({ items }) => (own = items)));
</script>

{#snippet offer(vessel: Vessel)}
  <VesselEntry
    {vessel}
    onclick={() => act({ type: 'addShip', id: newId(), vessel, ...form.values })}
  />
{/snippet}

<Sheet title="Add a ship" tall onclose={close}>
  <Choice field={form.fields.side} />
  <ul>
    {#each ROSTER as vessel (vessel.name)}{@render offer(vessel)}{/each}
    {#each own as { id, ...vessel } (id)}{@render offer(vessel)}{/each}
  </ul>
  <a class="button bare" href={href('/library/')}>Make your own in the library</a>
</Sheet>
