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
  import { capital } from '$lib/core/words';
  import { blankStats } from '$lib/creatures/stats';
  import { isFromSrd } from '$lib/creatures/srd-id';
  import { withText } from '$lib/creatures/with-text';
  import { NOT_LOADED } from '$lib/ui/late.svelte';
  import { TEXT_PARAMS, textFields, toText } from '$lib/ui/stat-block/text-form';
  import TextFields from '$lib/ui/stat-block/TextFields.svelte';
  import { forBlanks, namesakes } from './fill-from-srd';
  import Remarks from './Remarks.svelte';
  import Delete from '$lib/ui/Delete.svelte';

  interface Props {
    /** One of the SRD's is the start of a new creature. */
    creature: LibraryCreature | null;
    onclose: () => void;
  }
  let { creature, onclose }: Props = $props();

  const start = untrack(() => creature);
  const was = start && !isFromSrd(start) ? start : null;
  draftsAreAbout(() => start?.id ?? '');
  const allFields = (one: LibraryCreature) => ({ ...creatureFields(one), ...textFields(one.text) });
  const form = new Form({ ...CREATURE_PARAMS, ...TEXT_PARAMS }, start ? allFields(start) : {});
  const namesake = was && namesakes(SRD_CREATURES)(was);
  const f = form.fields;
  const saving = new Saving();
  let copying = $state(false);
  let dismissed = $state(false);
  let failed = $state(false);

  const typed = $derived.by(() => {
    const { values } = form;
    return { name: values.name, party: values.party, stats: toStats(values), text: toText(values) };
  });
  const remarks = $derived(was ? remarksStillTrue(was.remarks, was.stats, typed.stats) : []);

  async function take(one: LibraryCreature, use: (whole: LibraryCreature) => void): Promise<void> {
    await withText(one).then(use, () => (failed = true));
    copying = false;
  }

  const fillIn = (whole: LibraryCreature): void =>
    form.set(forBlanks(form.values, allFields(whole)));

  function copy(original: LibraryCreature): void {
    const fields = ({ name, stats }: LibraryCreature) => ({ name, ...toFields(stats) });
    form.set(copyOver(form.values, fields(original), SRD_CREATURES.map(fields)));
    form.set(textFields(original.text));
  }

  const blankCreature = (): LibraryCreature => ({
    id: newId(),
    name: '',
    source: null,
    party: false,
    stats: blankStats(),
  });

  const save = (): Promise<void> =>
    keepCreature(
      editCreature(was ? { ...was, ...(dismissed && { remarks: [] }) } : blankCreature(), typed),
    );
</script>

{#if copying}
  <Sheet
    title={was ? 'Fill in from the SRD' : 'Copy an SRD creature'}
    tall
    onclose={() => (copying = false)}
  >
    <CreatureSearch
      creatures={SRD_CREATURES}
      focused
      onpick={(one) => take(one, was ? fillIn : copy)}
    />
  </Sheet>
{:else}
  <FormSheet
    title={was ? `Edit ${was.name}` : 'New creature'}
    failure={saving.failure ?? (failed ? NOT_LOADED : null)}
    onsubmit={() => saving.run(save, onclose)}
    {form}
    {onclose}
  >
    {#if !start}
      <button type="button" onclick={() => (copying = true)}>Copy an SRD creature</button>
    {:else if was && !was.text?.actions.length && (namesake || !was.party)}
      <div class="wrap">
        <p class="hint grow" aria-live="polite">
          {#if f.actions.value.length > 0}
            It has a stat block now.
            {#if namesake && namesake.stats.size !== f.size.value}
              Check its size: the SRD’s is {capital(namesake.stats.size)}.
            {:else}Your own numbers are as they were.{/if}
          {:else if namesake}
            The SRD’s {namesake.name} has a stat block. Your own numbers would stay.
          {:else}
            It has no actions. An SRD creature can fill in what is blank.
          {/if}
        </p>
        <button
          type="button"
          disabled={f.actions.value.length > 0}
          onclick={() => (namesake ? take(namesake, fillIn) : (copying = true))}
        >
          Fill in
        </button>
      </div>
    {/if}
    {#if was?.remarks?.length && !dismissed}
      <Remarks all={was.remarks} stillTrue={remarks} ondismiss={() => (dismissed = true)} />
    {/if}
    <TextField field={f.name} />
    <Check field={f.party} />
    <StatsFields {f} walks={isWalker(asPlayed(typed).stats)} />
    <TextFields {f} />
    {#if was}
      <Delete
        what={was.name}
        ondelete={() => saving.run(() => forgetCreatures([was.id]), onclose)}
      />
    {/if}
  </FormSheet>
{/if}

<style>
  .grow {
    flex-basis: 10rem;
  }
</style>
