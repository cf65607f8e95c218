<script lang="ts">
  import { dequal } from 'dequal/lite';
  import { untrack } from 'svelte';
  import type { Creature } from '$lib/creatures/creature';
  import { SRD_FLYERS } from '$lib/creatures/srd';
  import { newId } from '$lib/storage/ids';
  import { saveCreature } from '$lib/storage/library';
  import { picked } from '$lib/ui/calculator/picked.svelte';
  import CreatureSearch from '$lib/ui/CreatureSearch.svelte';
  import Check from '$lib/ui/fields/Check.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { flag, text } from '$lib/ui/fields/params';
  import { STATS_PARAMS, toFields, toStats } from '$lib/ui/fields/stats-form';
  import StatsFields from '$lib/ui/fields/StatsFields.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { Saving } from '../saving.svelte';
  import { forgetCreatures } from './forget-creatures';
  import Delete from '../Delete.svelte';

  let { creature, onclose }: { creature: Creature | null; onclose: () => void } = $props();

  const was = untrack(() => creature);
  const form = new Form(
    { name: text('Name'), party: flag('In the party'), ...STATS_PARAMS },
    was ? { name: was.name, party: was.party, ...toFields(was.stats) } : {},
  );
  const f = form.fields;
  const saving = new Saving();
  let copying = $state(false);

  function copy({ name, stats }: Creature): void {
    form.set({ name: f.name.value || name, ...toFields(stats) });
    copying = false;
  }

  async function save(): Promise<void> {
    const { name, party, ...fields } = form.values;
    const stats = toStats(fields);
    const source = was && dequal(stats, was.stats) ? was.source : null;
    const saved = { id: was?.id ?? newId(), name, source, party, stats };
    await saveCreature(saved);
    if (picked.creature?.id === saved.id) picked.creature = saved;
  }
</script>

{#if copying}
  <Sheet title="Copy an SRD creature" tall onclose={() => (copying = false)}>
    <CreatureSearch creatures={SRD_FLYERS} focused onpick={copy} />
  </Sheet>
{:else}
  <FormSheet
    title={was ? `Edit ${was.name}` : 'New creature'}
    failure={saving.failure}
    onsubmit={() => saving.run(save, onclose)}
    {form}
    {onclose}
  >
    {#if !was}<button type="button" onclick={() => (copying = true)}>
        Copy an SRD creature
      </button>{/if}
    <TextField field={f.name} />
    <Check field={f.party} />
    <StatsFields {f} />
    <p class="hint">A number left empty stays missing. A fly speed of 0 makes a walker.</p>
    {#if was}
      <Delete
        what={was.name}
        ondelete={() => saving.run(() => forgetCreatures([was.id]), onclose)}
      />
    {/if}
  </FormSheet>
{/if}
