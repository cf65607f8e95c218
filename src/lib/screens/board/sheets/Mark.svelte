<script lang="ts">
  import { MARKS, type MarkKind } from '$lib/battle/ships/marks';
  import type { Ship } from '$lib/battle/ships/ship';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { text } from '$lib/core/params';

  let { ship, trouble }: { ship: Ship; trouble: MarkKind } = $props();

  const TITLES = { depleted: 'What has run out?', miscalibrated: 'What is miscalibrated?' };

  const form = new Form({ what: text('Something else') });
  const mark = (what: string): void => act({ type: 'mark', ship: ship.id, trouble, what });
</script>

<FormSheet
  title={TITLES[trouble]}
  submit="Mark"
  {form}
  onclose={close}
  onsubmit={() => mark(form.values.what)}
>
  <Menu items={MARKS[trouble].usual.map((name) => ({ name, run: () => mark(name) }))} />
  <TextField field={form.fields.what} />
</FormSheet>
