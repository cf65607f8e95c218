<script module lang="ts">
  import { components, Late, NOT_LOADED } from '$lib/ui/late.svelte';

  export const creatureForms = new Late(async () => {
    const [parts, { SRD_CREATURES }, { withText }] = await Promise.all([
      components({
        CreatureBlock: import('./CreatureBlock.svelte'),
        CreatureForm: import('./CreatureForm.svelte'),
        Imported: import('./Imported.svelte'),
      }),
      import('$lib/creatures/srd'),
      import('$lib/creatures/with-text'),
    ]);
    return { ...parts, srd: SRD_CREATURES, withText };
  });
</script>

<script lang="ts">
  import type { LibraryCreature } from '$lib/creatures/library-creature';
  import { describeFlight } from '$lib/creatures/describe';
  import { asPlayed } from '$lib/creatures/party';
  import { partyFirst } from '$lib/creatures/party-first';
  import { isFromSrd } from '$lib/creatures/srd-id';
  import { formatNumber } from '$lib/core/words';
  import { settings } from '$lib/app/settings.svelte';
  import type { Shelf } from '$lib/storage/library';
  import CreatureSearch from '$lib/ui/CreatureSearch.svelte';
  import { namesakes } from './fill-from-srd';
  import Section from './Section.svelte';

  let { shelf }: { shelf: Shelf<LibraryCreature> | null } = $props();

  /** What the form is open on: a creature, or `null` for a new one. */
  let editing = $state.raw<LibraryCreature | null>();
  let reading = $state.raw<LibraryCreature>();
  let failed = $state(false);
  const { CreatureBlock, CreatureForm, Imported, srd, withText } = $derived({
    ...creatureForms.module,
  });
  const creatures = $derived(partyFirst(shelf?.items ?? []));
  const namesake = $derived(namesakes(srd ?? []));

  /** One with no actions has little more to read than its line shows, so it opens to be edited. */
  function open(creature: LibraryCreature): void {
    if (isFromSrd(creature)) {
      withText?.(creature).then(
        (whole) => (reading = whole),
        () => (failed = true),
      );
    } else if (creature.text?.actions.length) reading = creature;
    else editing = creature;
  }

  function edit(): void {
    editing = reading;
    reading = undefined;
  }
</script>

{#snippet number(name: string, value: number | null)}
  {#if value === null}<em>{name} missing</em>{:else}<span>{name} {formatNumber(value)}</span>{/if}
{/snippet}

<Section
  title="Creatures"
  noun="creature"
  empty="Type the party once, for every calculator and battle."
  onadd={() => (editing = null)}
  always
  {shelf}
>
  {#if failed}<p class="problem" role="alert">{NOT_LOADED}</p>{/if}
  <CreatureSearch {creatures} others={srd} placeholder="Search yours and the SRD’s" onpick={open}>
    {#snippet about(creature)}
      {const { stats } = $derived(asPlayed(creature))}
      {describeFlight(stats, settings.units)} · {@render number('AC', stats.ac)} ·
      {@render number('HP', stats.hp)} · {@render number('Str', stats.abilities.str)}
      {#if !isFromSrd(creature) && namesake(creature)}· <em>stat block to fill in</em>{/if}
    {/snippet}
  </CreatureSearch>
  <Imported {creatures} />
</Section>

{#if reading}
  <CreatureBlock creature={reading} onedit={edit} onclose={() => (reading = undefined)} />
{:else if editing !== undefined}
  <CreatureForm creature={editing} onclose={() => (editing = undefined)} />
{/if}

<style>
  em {
    color: var(--amber);
  }
  em,
  span {
    white-space: nowrap;
  }
</style>
