<script lang="ts">
  import type { Snippet } from 'svelte';
  import { formatNumber, plural } from '$lib/core/words';
  import type { Shelf } from '$lib/storage/library';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';

  /** The library's creatures or its vessels, under a heading and a button that adds one. */
  interface Props {
    title: string;
    noun: string;
    /** `null` while it is being read. */
    shelf: Shelf<unknown> | null;
    /** Shown while the list is empty, to say what it is for. */
    empty: string;
    /** Its children show on an empty shelf too. */
    always?: boolean;
    onadd: () => void;
    children: Snippet;
  }
  let { title, noun, shelf, empty, always = false, onadd, children }: Props = $props();
</script>

<section class="stack" aria-label={title}>
  <header class="wrap">
    <h2 class="grow">
      {title}
      {#if shelf?.items.length}<small>{formatNumber(shelf.items.length)}</small>{/if}
    </h2>
    <button onclick={onadd}><Icon path={ICONS.plus} />Add {noun}</button>
  </header>
  {#if shelf?.unreadable}
    <p class="problem">
      {plural(shelf.unreadable, noun)} cannot be read. Whatever is there is kept, and goes into backups.
    </p>
  {/if}
  {#if !shelf?.items.length}<p class="hint">{shelf ? empty : 'Reading…'}</p>{/if}
  {#if shelf && (always || shelf.items.length)}{@render children()}{/if}
</section>

<style>
  section {
    gap: 8px;
    padding-top: 10px;
    border-top: 3px double var(--rule);
  }
  h2 {
    flex-basis: 7rem;
  }
  small {
    margin-left: 4px;
    font-family: var(--sans);
  }
</style>
