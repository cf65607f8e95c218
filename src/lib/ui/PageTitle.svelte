<script lang="ts">
  import type { Snippet } from 'svelte';

  /** A page's heading, with its own controls beside it. */
  interface Props {
    title: string;
    /** What the page shows in place of its title. */
    heading?: string;
    children?: Snippet;
  }
  let { title, heading = title, children }: Props = $props();
</script>

<svelte:head><title>{title === 'Aloft' ? title : `${title} · Aloft`}</title></svelte:head>

<header>
  <h1 class="grow">{heading}</h1>
  {@render children?.()}
</header>

<style>
  header {
    display: flex;
    flex-wrap: wrap;
    gap: 0 4px;
    align-items: center;
    min-height: var(--title-height, var(--main-target));
  }
  header > :global(.bare:last-child) {
    margin-right: -12px;
  }
  h1 {
    min-width: min-content;
    overflow-wrap: normal;
    font-size: min(1.375rem, 9.5vw);
  }
</style>
