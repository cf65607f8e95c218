<script module lang="ts">
  import { Late } from './late.svelte';

  /** Only a search that finds nothing needs this, so no page waits for it. */
  const slips = new Late(() => import('$lib/creatures/near-misses'));
</script>

<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import type { LibraryCreature } from '$lib/creatures/library-creature';
  import { describeFlight } from '$lib/creatures/describe';
  import { nameSearch } from '$lib/creatures/search';
  import { formatNumber } from '$lib/core/words';
  import { getDisplay } from './display';

  interface Props {
    creatures: readonly LibraryCreature[];
    /** These are listed only once something is typed. */
    others?: readonly LibraryCreature[];
    onpick: (creature: LibraryCreature) => void;
    /** Takes the keyboard as soon as it shows. */
    focused?: boolean;
    placeholder?: string;
    /** Shown between the box and the matches, and after the matches, given the text so far. */
    before?: Snippet<[string]>;
    after?: Snippet<[string]>;
    /** What a match says under its name, if not just how it flies. */
    about?: Snippet<[LibraryCreature]>;
  }
  let {
    creatures,
    others = [],
    onpick,
    focused = false,
    placeholder = 'Search by name',
    before,
    after,
    about = flight,
  }: Props = $props();

  const display = getDisplay();

  const SHOWN = 20;
  let input: HTMLInputElement;
  let query = $state('');
  const search = $derived(nameSearch([...creatures, ...others], slips.module?.nearMisses));
  const matches = $derived(query.trim() ? search(query) : creatures);

  onMount(() => queueMicrotask(() => focused && input.focus()));
</script>

{#snippet flight({ stats }: LibraryCreature)}{describeFlight(stats, display.units)}{/snippet}

<input
  bind:this={input}
  bind:value={query}
  type="search"
  aria-label="Creature"
  {placeholder}
  autocomplete="off"
  oninput={() => slips.load()}
  onkeydown={(event) => {
    if (event.key !== 'Enter' || !query || !matches[0]) return;
    event.preventDefault();
    onpick(matches[0]);
  }}
/>
{@render before?.(query.trim())}
<ul>
  <!-- Keyed by place, so that a keystroke rewrites the lines and builds none. -->
  {#each matches.slice(0, SHOWN) as creature, place (place)}
    <li>
      <button class="entry" onclick={() => onpick(creature)}>
        <span>{creature.name} <small>{@render about(creature)}</small></span>
        <small class="source">{creature.party ? 'Party' : (creature.source ?? 'Yours')}</small>
      </button>
    </li>
  {/each}
</ul>
{#if matches.length > SHOWN}
  <p class="hint">And {formatNumber(matches.length - SHOWN)} more. Type to narrow them.</p>
{:else if query && matches.length === 0}
  <p class="hint">No creature by that name.</p>
{/if}
{@render after?.(query.trim())}

<style>
  .source {
    flex: none;
    max-width: 35%;
    text-align: right;
  }
</style>
