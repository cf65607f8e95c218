<script lang="ts">
  import { untrack } from 'svelte';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { STATS_PARAMS, toFields, toStats } from '$lib/ui/fields/stats-form';
  import StatsFields from '$lib/ui/fields/StatsFields.svelte';
  import { IDENTITY_PARAMS } from '../../sheets/identity';
  import IdentityFields from '../../sheets/IdentityFields.svelte';
  import { act, close, Form, FormSheet } from '../../sheets/kit';

  let { flyer }: { flyer: Flyer } = $props();

  const form = untrack(
    () => new Form({ ...IDENTITY_PARAMS, ...STATS_PARAMS }, { ...flyer, ...toFields(flyer.stats) }),
  );

  function save(): void {
    const { name, side, hidden, ...stats } = form.values;
    act({
      type: 'editFlyer',
      flyer: flyer.id,
      identity: { name, side, hidden },
      stats: toStats(stats),
    });
  }
</script>

<FormSheet title="Edit {flyer.name}" {form} onclose={close} onsubmit={save}>
  <IdentityFields f={form.fields} />
  <StatsFields f={form.fields} />
</FormSheet>
