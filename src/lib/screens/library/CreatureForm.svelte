<script lang="ts">
  import { untrack } from 'svelte';
  import type { LibraryCreature } from '$lib/creatures/library-creature';
  import { SRD_CREATURES } from '$lib/creatures/srd';
  import { editCreature, remarksStillTrue } from '$lib/import/merge/edit';
  import { asPlayed } from '$lib/creatures/party';
  import { isWalker } from '$lib/rules/stats';
  import { newId } from '$lib/storage/ids';
  import CreatureSearch from '$lib/ui/CreatureSearch.svelte';
  import Check from '$lib/ui/fields/Check.svelte';
  import { copyOver } from './copy-over';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { CREATURE_PARAMS, creatureFields, toFields, toStats } from '$lib/ui/fields/stats-form';
  import StatsFields from '$lib/ui/fields/StatsFields.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { draftsAreAbout } from '$lib/ui/drafts';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { Saving } from '$lib/app/saving.svelte';
  import { forgetCreatures, keepCreature } from '$lib/app/edit-library';
  import Remarks from './Remarks.svelte';
  import Delete from '$lib/ui/Delete.svelte';

  let { creature, onclose }: { creature: LibraryCreature | null; onclose: () => void } = $props();

  const was = untrack(() => creature);
  draftsAreAbout(() => was?.id ?? '');
  const form = new Form(CREATURE_PARAMS, was ? creatureFields(was) : {});
  const f = form.fields;
  const saving = new Saving();
  let copying = $state(false);
  let dismissed = $state(false);

  const typed = $derived.by(() => {
    const { name, party, ...fields } = form.values;
    return { name, party, stats: toStats(fields) };
  });
  const remarks = $derived(was ? remarksStillTrue(was.remarks, was.stats, typed.stats) : []);

  function copy(original: LibraryCreature): void {
    const fields = ({ name, stats }: LibraryCreature) => ({ name, ...toFields(stats) });
    form.set(copyOver(form.values, fields(original), SRD_CREATURES.map(fields)));
    copying = false;
  }

  const save = (): Promise<void> =>
    keepCreature(
      was
        ? editCreature(dismissed ? { ...was, remarks: [] } : was, typed)
        : { id: newId(), source: null, ...typed },
    );
</script>

{#if copying}
  <Sheet title="Copy an SRD creature" tall onclose={() => (copying = false)}>
    <CreatureSearch creatures={SRD_CREATURES} focused onpick={copy} />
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
    {#if was?.remarks?.length && !dismissed}
      <Remarks all={was.remarks} stillTrue={remarks} ondismiss={() => (dismissed = true)} />
    {/if}
    <TextField field={f.name} />
    <Check field={f.party} />
    <StatsFields {f} walks={isWalker(asPlayed(typed).stats)} />
    {#if was}
      <Delete
        what={was.name}
        ondelete={() => saving.run(() => forgetCreatures([was.id]), onclose)}
      />
    {/if}
  </FormSheet>
{/if}
