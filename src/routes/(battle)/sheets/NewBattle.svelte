<script lang="ts">
  import { inOrder } from '$lib/battle/lookup';
  import { startBattle } from '$lib/storage/battles';
  import { Saving } from '../../saving.svelte';
  import { close, Form, FormSheet, session, text, TextField, Who } from './kit';

  const form = new Form({ name: text('Name', 'New battle') });
  const saving = new Saving();
  const ships = inOrder(session.row?.battle.ships ?? {});
  let carried = $state.raw<string[]>([]);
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
  {#if ships.length}<Who
      label="Bring along, as they stand"
      among={ships}
      bind:chosen={carried}
    />{/if}
  <p class="hint">The current battle is kept, under All battles.</p>
</FormSheet>
