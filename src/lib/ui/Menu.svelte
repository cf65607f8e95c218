<script module lang="ts">
  export interface MenuItem {
    name: string;
    run: () => void;
    /** Left out of the menu when false. */
    when?: boolean;
  }
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { ICONS } from './icons';

  /** Choices that each take effect in one tap. */
  interface Props {
    title?: string;
    items: MenuItem[];
    /** Shows the first six, and keeps the rest, and its children, behind More. */
    short?: boolean;
    children?: Snippet;
  }
  let { title, items, short = false, children }: Props = $props();

  const FIRST = 6;
  let more = $state(false);
  const offered = $derived(items.filter(({ when = true }) => when));
  const first = $derived(short ? offered.slice(0, FIRST) : offered);
</script>

{#snippet list(entries: MenuItem[])}
  <ul class="columns">
    {#each entries as { name, run }, index (index)}
      <li><button type="button" class="entry" onclick={run}>{name}</button></li>
    {/each}
  </ul>
{/snippet}

<div>
  {#if title}<h3>{title}</h3>{/if}
  {@render list(first)}
  {#if short}
    <button type="button" class="entry more" aria-expanded={more} onclick={() => (more = !more)}>
      More <Icon path={more ? ICONS.up : ICONS.down} />
    </button>
    {#if more}
      <div class="stack">{@render list(offered.slice(FIRST))}{@render children?.()}</div>
    {/if}
  {/if}
</div>

<style>
  ul {
    grid-template-columns: repeat(auto-fill, minmax(min(8rem, 100%), 1fr));
    gap: 0 var(--gutter);
    align-items: stretch;
  }
  .entry {
    height: 100%;
    min-height: 46px;
    color: var(--control);
  }
  .more {
    height: auto;
    color: var(--quiet);
  }
</style>
