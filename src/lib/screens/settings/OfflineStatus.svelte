<script lang="ts">
  import { onMount } from 'svelte';
  import InstallSteps from '$lib/offline/InstallSteps.svelte';
  import { isIosTab } from '$lib/offline/ios';
  import { checkPersistence } from '$lib/offline/persistence';
  import { AVAILABILITY_WORDS, offline, type Availability } from '$lib/offline/status.svelte';
  import { applyUpdate, startWorker } from '$lib/offline/worker';

  const MEANING: Record<Availability, string> = {
    preparing: 'Stay online while the app is copied to this device.',
    ready: 'Every page is on this device, and needs no network.',
    failed: 'Aloft tries again when you next open it online.',
    unsupported: 'That takes HTTPS, in a browser window that is not private.',
  };

  let iosTab = $state(false);
  onMount(() => {
    // OfflineNotice starts the worker too, but later, and until then this status would be wrong.
    startWorker();
    void checkPersistence();
    iosTab = isIosTab();
  });
</script>

<section class="stack" aria-labelledby="offline">
  <h2 id="offline">Offline use</h2>
  <p>
    {AVAILABILITY_WORDS[offline.availability]}
    <small>{MEANING[offline.availability]}</small>
  </p>
  <p>
    {#if offline.persistent}
      Storage is persistent
      <small>The browser will not clear your data to make room.</small>
    {:else}
      Storage is not persistent
      <small>The browser may clear your data. Installing Aloft helps.</small>
    {/if}
  </p>
  {#if offline.update === 'waiting'}
    <button onclick={applyUpdate}>Apply the waiting update</button>
  {:else if offline.update === 'applied'}
    <p class="hint">Aloft has been updated. This tab follows when you next change page.</p>
  {/if}
  {#if iosTab}<InstallSteps />{/if}
</section>

<style>
  small {
    display: block;
  }
</style>
