<script lang="ts">
  import type { TokenView } from '$lib/battle/views/tokens';
  import TokenShape from './TokenShape.svelte';

  /** A token beside a name, which says all that the token does. */
  let { token }: { token: TokenView } = $props();
</script>

<svg viewBox="-13 -13 26 26" aria-hidden="true"><TokenShape {token} /></svg>

<style>
  svg {
    flex: none;
    width: var(--token, min(1.75rem, 40px));
    aspect-ratio: 1;
  }
</style>
