<script>
  import { onMount } from 'svelte';

  let { children } = $props();

  // As in Aloft, the worker waits until the page is usable.
  onMount(() => void setTimeout(() => navigator.serviceWorker.register('/sw.js'), 1000));
</script>

{@render children()}
