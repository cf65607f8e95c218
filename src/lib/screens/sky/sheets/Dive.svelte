<script lang="ts">
  import { diveLimit } from '$lib/battle/sky/flight';
  import type { Creature } from '$lib/battle/sky/creature';
  import { groupOf } from '$lib/battle/sky/groups';
  import { altitudeChange, pastDiveLimit } from '$lib/battle/views/previews';
  import Keypad from '$lib/ui/Keypad.svelte';
  import More from '$lib/ui/fields/More.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Stepper from '$lib/ui/fields/Stepper.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { close } from '$lib/screens/battle/sheet.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { length, optional } from '$lib/core/params';
  import { session } from '$lib/app/session.svelte';

  let { creature }: { creature: Creature } = $props();

  const form = new Form({ loss: optional(length('Altitude lost')) });
  const limit = $derived(
    diveLimit(session.battle, groupOf(session.battle, creature), session.table),
  );

  const dive = actionKey({
    name: 'Dive',
    action: (distance) =>
      form.problem ? null : { type: 'dive', creature: creature.id, distance, ...form.values },
    describe: ({ battle }, distance) =>
      altitudeChange(session.battle, battle, creature.id, session.table.units) +
      pastDiveLimit(limit, distance),
  });
</script>

<Sheet title="{creature.name} dives" onclose={close}>
  <More title="A shallower dive" fields={[form.fields.loss]}>
    <Stepper field={form.fields.loss} placeholder="As it moves" />
  </More>
  {#if limit}<button onclick={() => dive.commit(limit.value, { total: limit.value })}>
      Its limit, {limit.headline}
    </button>{/if}
  <Keypad label="Distance" kind={{ measure: 'length' }} keys={[dive]} />
  {#if limit}<Working steps={limit.working} />{/if}
</Sheet>
