<!--
  Starts the service worker and says what the user should know of it. Nothing here takes room in
  the page or covers a control: news is a line along the top edge, and offers lie beside the title.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import { besideTitle } from '$lib/offline/beside-title';
  import InstallSteps from '$lib/offline/InstallSteps.svelte';
  import { dismissInstallAdvice, needsInstallAdvice } from '$lib/offline/ios';
  import { AVAILABILITY_WORDS, offline } from '$lib/offline/status.svelte';
  import { applyUpdate, catchUpOnNavigation, startWorker } from '$lib/offline/worker';
  import Sheet from '$lib/ui/Sheet.svelte';
  import AfterLoad from './AfterLoad.svelte';

  const NEWS_MS = 6000;

  const trouble = $derived(['failed', 'unsupported'].includes(offline.availability));
  let news = $derived(
    trouble || offline.newlyReady ? AVAILABILITY_WORDS[offline.availability] : null,
  );
  let adviceDue = $state(false);
  let updatePutOff = $state(false);
  let advising = $state(false);

  catchUpOnNavigation();
  onMount(() => {
    startWorker();
    adviceDue = needsInstallAdvice();
  });

  $effect(() => {
    if (!news) return;
    const timer = setTimeout(() => (news = null), NEWS_MS);
    return () => clearTimeout(timer);
  });

  function dismissAdvice() {
    advising = adviceDue = false;
    dismissInstallAdvice();
  }
</script>

<div aria-live="polite" data-offline-notice>
  {#if news}
    <p class="news" data-tone={trouble ? 'warn' : 'good'}>{news}</p>
  {/if}

  <!-- Keyed by page, so that a notice is placed again beside each page's title. -->
  {#key page.url.pathname}
    {#if offline.update === 'waiting' && !updatePutOff}
      <div class="offer" {@attach besideTitle}>
        <button onclick={applyUpdate}>Update</button>
        <button class="bare" onclick={() => (updatePutOff = true)}>Later</button>
      </div>
    {:else if adviceDue}
      <div class="offer" data-tone="warn" {@attach besideTitle}>
        <button aria-haspopup="dialog" onclick={() => (advising = true)}>
          Install<span class="roomy">before entering data</span>
        </button>
      </div>
    {/if}
  {/key}
</div>

<AfterLoad load={() => import('./Persistence.svelte')} />

{#if advising}
  <Sheet title="Install Aloft" onclose={() => (advising = false)}>
    <InstallSteps />
    <button onclick={dismissAdvice}>Dismiss</button>
  </Sheet>
{/if}

<style>
  .news {
    position: fixed;
    inset: env(safe-area-inset-top) 0 auto;
    z-index: 11;
    background: var(--tone);
    color: var(--ground);
    font-size: 0.75rem;
    font-weight: 600;
    line-height: 1.25;
    text-align: center;
    pointer-events: none;
  }
  .offer {
    position: absolute;
    z-index: 10;
    display: flex;
    container-type: inline-size;
    overflow-x: clip;
    translate: 0 -50%;
  }
  .offer > button {
    flex: none;
    gap: 0.25em;
    max-width: none;
    padding-inline: min(10px, 5cqi);
    outline-offset: -2px;
    font-size: clamp(12px, 11cqi, 0.875rem);
    white-space: nowrap;
  }
  .offer > :first-child {
    margin-left: auto;
  }
  @container (max-width: 13.5rem) {
    .roomy {
      display: none;
    }
  }
  @media print {
    [aria-live] {
      display: none;
    }
  }
</style>
