<!-- Fetches and mounts a component only once the page has had the network to itself for a moment. -->
<script lang="ts">
  import { onMount, type Component } from 'svelte';

  let { load }: { load: () => Promise<{ default: Component }> } = $props();

  const HEAD_START_MS = 1000;

  let Loaded: Component | undefined = $state();

  onMount(() => {
    const timer = setTimeout(async () => {
      // If the network has gone already, the page carries on without it.
      Loaded = (await load().catch(() => undefined))?.default;
    }, HEAD_START_MS);
    return () => clearTimeout(timer);
  });
</script>

<Loaded />
