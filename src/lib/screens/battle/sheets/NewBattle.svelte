<script lang="ts">
  import { asAdded } from '$lib/battle/lookup';
  import { comingAlong, describeCompany } from '$lib/battle/ships/coming-along';
  import { startBattle } from '$lib/storage/battles';
  import { Saving } from '$lib/app/saving.svelte';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import { close } from '../sheet.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';
  import { text } from '$lib/core/params';

  const form = new Form({ name: text('Name', 'New battle') });
  const saving = new Saving();
  const battle = session.row?.battle;
  const ships = asAdded(battle?.ships ?? {});
  let carried = $state.raw<string[]>([]);
  const company = $derived(battle ? describeCompany(battle, comingAlong(battle, carried)) : []);
</script>

<FormSheet
  title="New battle"
  submit="Start"
  {form}
  failure={saving.failure}
  onclose={close}
  onsubmit={() => saving.run(() => startBattle(form.values.name, carried), close)}
>
  <TextField field={form.fields.name} />
  {#if ships.length}
    <Who label="Bring along, as they stand" among={ships} bind:chosen={carried} />
    <p class="company" aria-live="polite">{company.join(' ')}</p>
  {/if}
  <p class="hint">The current battle is kept, under All battles.</p>
</FormSheet>

<style>
  /* It keeps its height, so that choosing a ship moves nothing under a finger. */
  .company {
    height: 3lh;
    overflow-y: auto;
    font-size: var(--small);
  }
</style>
