<!-- What a file has another version of: how each differs, and keep mine, update or both. -->
<script lang="ts" generics="T extends Item">
  import { CHOICES, type Choice } from '$lib/import/merge/choices';
  import type { Difference } from '$lib/import/merge/compare';
  import type { Item } from '$lib/import/merge/kind';
  import { formatNumber, plural } from '$lib/core/words';
  import { settings } from '$lib/app/settings.svelte';
  import { Saving } from '$lib/app/saving.svelte';
  import type { Choices } from './choices.svelte';

  let { choices }: { choices: Choices<T> } = $props();

  const NAMES: Record<Choice, string> = { keep: 'Keep mine', update: 'Update', both: 'Keep both' };
  /** Enough for a whole party. */
  const FIRST = 6;
  const MORE = 50;

  const id = $props.id();
  const saving = new Saving();
  let shown = $state(FIRST);
  const { about, differences, made, stale } = $derived(choices);
  const count = $derived(differences.length);
</script>

{#snippet buttons(which: Difference<T>[])}
  <div class="columns">
    {#each CHOICES as choice (choice)}
      <button
        aria-pressed={which.every((one) => made.get(one) === choice)}
        onclick={() => saving.run(() => choices.choose(choice, which))}
      >
        {NAMES[choice]}
      </button>
    {/each}
  </div>
{/snippet}

{#if count > 0}
  <section aria-labelledby={id}>
    <h2 {id}>{plural(count, `${about.noun} differs`, `${about.noun}s differ`)}</h2>
    <p class="hint">
      Yours → the file’s. Update keeps what you added. To take a choice back, make another.
    </p>
    <div class="problem" aria-live="polite">
      {saving.failure}
      {#if stale.length > 0}
        {stale.length > 1 ? `${formatNumber(stale.length)} have` : `${stale[0]!.mine.name} has`}
        changed since the file was opened. Open it again to choose.
      {/if}
    </div>
    {#if count > 1}
      <fieldset>
        <legend>All {formatNumber(count)}</legend>
        {@render buttons(differences)}
      </fieldset>
    {/if}
    {#each differences.slice(0, shown) as difference (difference)}
      {const { mine, copy } = $derived(difference)}
      <fieldset>
        <legend>{mine.name}</legend>
        <dl>
          {#each about.changes(difference, settings.units) as { label, before, after }, index (index)}
            <dt>{label}</dt>
            <dd>{before} → <b>{after}</b></dd>
          {/each}
        </dl>
        {#each about.remarks?.(difference) ?? [] as remark, index (index)}
          <p class="remark">{remark}</p>
        {/each}
        {@render buttons([difference])}
        {#if made.get(difference) === 'both'}<p class="hint">Added as {copy.name}.</p>{/if}
      </fieldset>
    {/each}
    {#if count > shown}
      <button class="bare" onclick={() => (shown += MORE)}>
        Show {formatNumber(Math.min(MORE, count - shown))} more
      </button>
    {/if}
  </section>
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin-top: 6px;
  }
  fieldset {
    display: grid;
    gap: 6px;
    padding-block: 10px 6px;
    border-top: 1px solid var(--rule);
  }
  /* A floated legend is laid out as any other child. */
  legend {
    float: left;
    font-weight: 600;
  }
  dl {
    display: grid;
    grid-template-columns: fit-content(40%) minmax(0, 1fr);
    gap: 2px 12px;
    font-size: 0.9375rem;
  }
  dt {
    color: var(--quiet);
  }
  b {
    font-weight: 600;
  }
  .columns {
    --least: 5.5rem;
  }
  .columns button {
    padding-inline: 4px;
  }
  .remark {
    color: var(--amber);
    font-size: var(--small);
  }
</style>
