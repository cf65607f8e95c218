<script lang="ts">
  import type { Ship } from '$lib/battle/ships/ship';
  import { act, close, Form, FormSheet, Menu, text, TextField } from '../../sheets/kit';

  let { ship, trouble }: { ship: Ship; trouble: 'depleted' | 'miscalibrated' } = $props();

  const KINDS = {
    depleted: {
      title: 'What has run out?',
      picks: ['Ammunition', 'Powder', 'Spare parts', 'Water'],
    },
    miscalibrated: {
      title: 'What is miscalibrated?',
      picks: ['Lift', 'Helm', 'Gunnery', 'Containment'],
    },
  };

  const form = new Form({ what: text('Something else') });
  const mark = (what: string): void => act({ type: 'mark', ship: ship.id, trouble, what });
</script>

<FormSheet
  title={KINDS[trouble].title}
  submit="Mark"
  {form}
  onclose={close}
  onsubmit={() => mark(form.values.what)}
>
  <Menu items={KINDS[trouble].picks.map((name) => ({ name, run: () => mark(name) }))} />
  <TextField field={form.fields.what} />
</FormSheet>
