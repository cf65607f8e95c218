<script lang="ts">
  import type { Step } from '$lib/rules/ruling';
  import Ledger from '$lib/ui/Ledger.svelte';

  /** A ruling's steps and their bases, one tap away. */
  let { title = 'Working', steps }: { title?: string; steps: Step[] } = $props();

  let open = $state(false);
</script>

<details bind:open>
  <summary>{title}</summary>
  {#if open}<Ledger {steps} />{/if}
</details>
