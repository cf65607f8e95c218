<script lang="ts">
  import { act, close, Form, FormSheet, session, text, TextField } from './kit';

  const form = new Form({ name: text('Name', session.battle.scene.name) });
</script>

<FormSheet
  title="Rename the battle"
  {form}
  onclose={close}
  onsubmit={() => act({ type: 'renameBattle', ...form.values })}
>
  <TextField field={form.fields.name} />
</FormSheet>
