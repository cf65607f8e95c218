<script lang="ts">
  import { statsOf } from '$lib/battle/lookup';
  import { session } from '$lib/app/session.svelte';
  import { untrack } from 'svelte';
  import type { Creature } from '$lib/battle/sky/creature';
  import { STATS_PARAMS, toFields, toStats } from '$lib/ui/fields/stats-form';
  import StatsFields from '$lib/ui/fields/StatsFields.svelte';
  import { IDENTITY_PARAMS } from '$lib/screens/battle/sheets/identity';
  import IdentityFields from '$lib/screens/battle/sheets/IdentityFields.svelte';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';

  let { creature }: { creature: Creature } = $props();

  const form = untrack(
    () =>
      new Form(
        { ...IDENTITY_PARAMS, ...STATS_PARAMS },
        { ...creature, ...toFields(statsOf(session.battle, creature)) },
      ),
  );

  function save(): void {
    const { name, side, hidden, ...stats } = form.values;
    act({
      type: 'editCreature',
      creature: creature.id,
      identity: { name, side, hidden },
      stats: toStats(stats),
    });
  }
</script>

<FormSheet title="Edit {creature.name}" {form} onclose={close} onsubmit={save}>
  <IdentityFields f={form.fields} />
  <StatsFields f={form.fields} />
</FormSheet>
