<!-- The database has the last word on settings: their mirror can lose a write, and tabs differ. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { showSettings } from '$lib/settings/current.svelte';
  import { readSettings } from '$lib/settings/settings';
  import { getMeta } from '$lib/storage/database';
  import { watch } from '$lib/storage/watch';

  onMount(() =>
    watch(
      () => getMeta('settings'),
      (stored) => stored && showSettings(readSettings(stored)),
    ),
  );
</script>
