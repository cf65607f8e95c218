<!-- A file can bring in thousands of creatures, which must not take thousands of taps to remove. -->
<script lang="ts">
  import type { Creature } from '$lib/creatures/creature';
  import { plural } from '$lib/rules/words';
  import { Saving } from '../saving.svelte';
  import { forgetCreatures } from './forget-creatures';
  import Delete from '../Delete.svelte';

  let { creatures }: { creatures: Creature[] } = $props();

  const saving = new Saving('Not deleted.');
  const imported = $derived(creatures.filter(({ source, party }) => source && !party));
  const sources = $derived(new Set(imported.map(({ source }) => source)));
</script>

{#if sources.size > 0}
  <details>
    <summary>Delete many at once</summary>
    <p class="hint">The party, and creatures whose numbers you have changed, are left.</p>
    <fieldset disabled={saving.busy} aria-label="By source">
      {#each sources as source (source)}
        {const ids = $derived(imported.filter((one) => one.source === source).map(({ id }) => id))}
        {const what = $derived(`${plural(ids.length, 'creature')} from ${source}`)}
        <Delete
          label="Delete {what}"
          {what}
          ondelete={() => saving.run(() => forgetCreatures(ids))}
        />
      {/each}
    </fieldset>
    <p class="problem" aria-live="polite">{saving.failure}</p>
  </details>
{/if}
