<!-- A file can bring in thousands of creatures, which must not take thousands of taps to remove. -->
<script lang="ts">
  import type { LibraryCreature } from '$lib/creatures/library-creature';
  import { untouchedBySource } from '$lib/import/merge/edit';
  import { plural } from '$lib/core/words';
  import Fold from '$lib/ui/Fold.svelte';
  import { Saving } from '$lib/app/saving.svelte';
  import { forgetCreatures } from '$lib/app/edit-library';
  import Lines from './Lines.svelte';
  import Delete from '$lib/ui/Delete.svelte';

  let { creatures }: { creatures: LibraryCreature[] } = $props();

  const saving = new Saving('Not deleted.');
  const sources = $derived(untouchedBySource(creatures));
</script>

{#if sources.length > 0}
  <Fold title="Delete many at once">
    <p class="hint">The party, and creatures that you have renamed or changed, are left.</p>
    <fieldset class="stack" disabled={saving.busy} aria-label="By source">
      {#each sources as [source, imported] (source)}
        {const what = $derived(`${plural(imported.length, 'creature')} from ${source}`)}
        <div>
          <Delete
            label="Delete {what}"
            {what}
            ondelete={() => saving.run(() => forgetCreatures(imported.map(({ id }) => id)))}
          />
          <Lines lines={imported.map(({ name }) => name)} joint="&nbsp;· " shown={12} />
        </div>
      {/each}
    </fieldset>
    <p class="problem" aria-live="polite">{saving.failure}</p>
  </Fold>
{/if}
