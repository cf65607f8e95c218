<script lang="ts">
  import type { Ship } from '$lib/battle/ships/ship';
  import { act, close, Form, FormSheet, text, TextField } from '../../sheets/kit';
  import QuickPicks from '../../sheets/QuickPicks.svelte';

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
  <QuickPicks picks={KINDS[trouble].picks} onpick={mark} />
  <TextField field={form.fields.what} />
</FormSheet>
