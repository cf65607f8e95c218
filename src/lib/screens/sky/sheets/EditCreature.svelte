<script lang="ts">
  import { statBlockOf } from '$lib/battle/lookup';
  import { session } from '$lib/app/session.svelte';
  import { untrack } from 'svelte';
  import type { Creature } from '$lib/battle/sky/creature';
  import { STATS_PARAMS, toFields, toStats } from '$lib/ui/fields/stats-form';
  import StatsFields from '$lib/ui/fields/StatsFields.svelte';
  import { TEXT_PARAMS, textFields, toText } from '$lib/ui/stat-block/text-form';
  import TextFields from '$lib/ui/stat-block/TextFields.svelte';
  import { IDENTITY_PARAMS } from '$lib/screens/battle/sheets/identity';
  import IdentityFields from '$lib/screens/battle/sheets/IdentityFields.svelte';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';

  let { creature }: { creature: Creature } = $props();

  const form = untrack(() => {
    const { stats, text } = statBlockOf(session.battle, creature);
    return new Form(
      { ...IDENTITY_PARAMS, ...STATS_PARAMS, ...TEXT_PARAMS },
      { ...creature, ...toFields(stats), ...textFields(text ?? undefined) },
    );
  });

  function save(): void {
    const { values } = form;
    const { name, side, hidden } = values;
    const identity = { name, side, hidden };
    act({
      type: 'editCreature',
      creature: creature.id,
      identity,
      stats: toStats(values),
      text: toText(values),
    });
  }
</script>

<FormSheet title="Edit {creature.name}" {form} onclose={close} onsubmit={save}>
  <IdentityFields f={form.fields} />
  <StatsFields f={form.fields} />
  <TextFields f={form.fields} />
</FormSheet>
