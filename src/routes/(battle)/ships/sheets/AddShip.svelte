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
  import { Check, Choice, close, flag, Form, session, Sheet } from '../../sheets/kit';

  const form = new Form(
    { side: IDENTITY_PARAMS.side, several: flag('Add several') },
    { side: inOrder(session.battle.ships).at(-1)?.side },
  );

  let own = $state.raw<OwnVessel[]>([]);
  onMount(() => watch(ownVessels, ({ items }) => (own = items)));

  const before = Object.keys(session.battle.ships).length;
  const added = $derived(inOrder(session.battle.ships).slice(before));

  function add(vessel: Vessel): void {
    const { side, several } = form.values;
    session.act({ type: 'addShip', id: newId(), vessel, side });
    if (!several) close();
  }
</script>

{#snippet offer(vessel: Vessel)}
  <VesselEntry {vessel} onclick={() => add(vessel)} />
{/snippet}

<Sheet title="Add a ship" tall onclose={close}>
  <Choice field={form.fields.side} />
  <div>
    <Check field={form.fields.several} />
    <p class={session.refusal ? 'problem' : 'hint'} aria-live="polite">
      {#if form.values.several}{session.refusal ??
          (added.length ? `${added.length} added: ${added.at(-1)?.name}` : '')}{/if}
    </p>
  </div>
  <ul>
    {#each ROSTER as vessel (vessel.name)}{@render offer(vessel)}{/each}
    {#each own as { id, ...vessel } (id)}{@render offer(vessel)}{/each}
  </ul>
  <a class="button bare" href={href('/library/')}>Make your own in the library</a>
</Sheet>

<style>
  /* It stays in view, and keeps its height, as ships are added from further down the list. */
  div {
    position: sticky;
    top: -4px;
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 12px;
    align-items: center;
    margin-block: -8px -12px;
    background: var(--ground);
  }
  p {
    max-height: 2.7em;
    overflow: hidden;
    text-align: right;
  }
</style>
