<script lang="ts">
  import { asAdded } from '$lib/battle/lookup';
  import { likelySide } from '$lib/battle/ships/likely';
  import type { Vessel } from '$lib/battle/ships/ship';
  import { startingAltitude } from '$lib/battle/starting-altitude';
  import { ROSTER } from '$lib/rules/ships/roster';
  import { newId } from '$lib/storage/ids';
  import { liveVessels } from '$lib/app/library';
  import { href } from '$lib/ui/links';
  import VesselEntry from '$lib/ui/VesselEntry.svelte';
  import { IDENTITY_PARAMS } from '$lib/screens/battle/sheets/identity';
  import Check from '$lib/ui/fields/Check.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { close } from '$lib/screens/battle/sheet.svelte';
  import { flag, length } from '$lib/core/params';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';

  const form = new Form(
    {
      side: IDENTITY_PARAMS.side,
      altitude: length('At altitude'),
      hidden: flag('Hidden'),
      several: flag('Add several'),
    },
    { side: likelySide(session.battle), altitude: startingAltitude(session.battle) },
  );
  const f = form.fields;

  const own = liveVessels();

  const before = Object.keys(session.battle.ships).length;
  const added = $derived(asAdded(session.battle.ships).slice(before));

  function add(vessel: Vessel): void {
    if (form.problem) return;
    const { several, ...details } = form.values;
    session.act({ type: 'addShip', id: newId(), vessel, ...details });
    if (!several) close();
  }
</script>

{#snippet offer(vessel: Vessel)}
  <VesselEntry {vessel} onclick={() => add(vessel)} />
{/snippet}

<Sheet title="Add a ship" tall onclose={close}>
  <div class="choices">
    <div class="place">
      <Choice field={f.side} />
      <TextField field={f.altitude} />
    </div>
    <div class="wrap">
      <Check field={f.hidden} />
      <Check field={f.several} />
      <p class={session.refusal ? 'problem' : 'hint'} aria-live="polite">
        {#if f.several.value}{session.refusal ??
            (added.length ? `${added.length} added: ${added.at(-1)?.name}` : '')}{/if}
      </p>
    </div>
  </div>
  <ul>
    {#each ROSTER as vessel (vessel.name)}{@render offer(vessel)}{/each}
    {#each own.value?.items ?? [] as { id, ...vessel } (id)}{@render offer(vessel)}{/each}
  </ul>
  <a class="button bare" href={href('/library/')}>Make your own in the library</a>
</Sheet>

<style>
  .choices {
    margin-bottom: -12px;
    background: var(--ground);
  }
  /* They stay in view as ships are added from further down the list, where there is room for that. */
  @media (min-height: 36em) {
    .choices {
      position: sticky;
      top: -4px;
    }
  }
  .place {
    display: flex;
    flex-wrap: wrap;
    gap: 8px;
  }
  .place > :global(:first-child) {
    flex: 9 1 12rem;
  }
  .place > :global(:last-child) {
    flex: 1 1 6.5rem;
  }
  .wrap {
    gap: 0 16px;
    margin-top: 4px;
  }
  p {
    flex: 1 1 5rem;
    min-height: 1lh;
    max-height: 2.7em;
    overflow: hidden;
    text-align: right;
  }
</style>
