<script lang="ts">
  import type { Snippet } from 'svelte';

  /** Something one tap away, which costs nothing until then. */
  interface Props {
    title: string;
    open?: boolean;
    children: Snippet;
  }
  let { title, open = $bindable(false), children }: Props = $props();

  // Left to the browser, it would open empty for a frame before it told us.
  function onclick(event: Event): void {
    event.preventDefault();
    open = !open;
  }
</script>

<details bind:open>
  <summary {onclick}>{title}</summary>
  {#if open}<div class="stack">{@render children()}</div>{/if}
</details>
