<!--
  Starts the service worker and says what the user should know of it. Nothing here takes room in
  the page or covers a control: news is a line along the top edge, and offers lie over the heading.
-->
<script lang="ts">
  import { onMount } from 'svelte';
  import { page } from '$app/state';
  import InstallSteps from '$lib/offline/InstallSteps.svelte';
  import { dismissInstallAdvice, needsInstallAdvice } from '$lib/offline/ios';
  import { overHeading } from '$lib/offline/over-heading';
  import { askToPersist } from '$lib/offline/persistence';
  import { AVAILABILITY_WORDS, offline } from '$lib/offline/status.svelte';
  import { applyUpdate, catchUpOnNavigation, startWorker } from '$lib/offline/worker';

  const NEWS_MS = 6000;

  const trouble = $derived(['failed', 'unsupported'].includes(offline.availability));
  let news = $derived(
    trouble || offline.newlyReady ? AVAILABILITY_WORDS[offline.availability] : null,
  );
  let adviceDue = $state(false);
  let updatePutOff = $state(false);
  let advice: HTMLDialogElement | undefined = $state();

  catchUpOnNavigation();
  onMount(() => {
    startWorker();
    void askToPersist();
    adviceDue = needsInstallAdvice();
  });

  $effect(() => {
    if (!news) return;
    const timer = setTimeout(() => (news = null), NEWS_MS);
    return () => clearTimeout(timer);
  });

  function dismissAdvice() {
    advice?.close();
    adviceDue = false;
    dismissInstallAdvice();
  }
</script>

<div aria-live="polite" data-offline-notice>
  {#if news}
    <p class="news" data-tone={trouble ? 'warn' : 'good'}>{news}</p>
  {/if}

  <!-- Each page has its own heading to lie over. -->
  {#key page.url.pathname}
    {#if offline.update === 'waiting' && !updatePutOff}
      <div class="offer" {@attach overHeading}>
        <button class="grow" onclick={applyUpdate}>
          Update<span class="roomy">Aloft</span>
        </button>
        <button class="bare roomy" onclick={() => (updatePutOff = true)}>Later</button>
      </div>
    {:else if adviceDue}
      <div class="offer" data-tone="warn" {@attach overHeading}>
        <button class="grow" aria-haspopup="dialog" onclick={() => advice?.showModal()}>
          Install<span class="roomy">before entering data</span>
        </button>
      </div>
    {/if}
  {/key}
</div>

{#if adviceDue}
  <dialog bind:this={advice} aria-label="Install Aloft">
    <div class="stack">
      <InstallSteps />
      <button onclick={dismissAdvice}>Dismiss</button>
    </div>
  </dialog>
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
    translate: 0 -50%;
    background: var(--ground);
  }
  .offer > button {
    gap: 0.25em;
    padding-inline: 8px;
    white-space: nowrap;
  }
  @container (max-width: 13.5rem) {
    .roomy {
      display: none;
    }
  }
  dialog {
    width: min(24rem, 100vw);
    border: 1px solid var(--amber);
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
  }
  dialog::backdrop {
    background: var(--veil);
  }
  @media print {
    [aria-live] {
      display: none;
    }
  }
</style>
