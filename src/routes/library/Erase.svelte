<script lang="ts">
  import { tick } from 'svelte';

  /** A delete that is for good, and so asks first. */
  let { label, what, onerase }: { label: string; what: string; onerase: () => void } = $props();

  let asking = $state(false);
  let box: HTMLElement;

  async function ask(now: boolean): Promise<void> {
    asking = now;
    await tick();
    box.querySelector('button')?.focus();
  }
</script>

<!-- Keep comes up under the finger, so that a second tap erases nothing. -->
<div bind:this={box}>
  {#if asking}
    <div class="wrap">
      <button type="button" onclick={() => ask(false)}>Keep</button>
      <p class="problem grow" role="alert">Erase {what} for good?</p>
      <button type="button" data-tone="bad" onclick={onerase}>Erase</button>
    </div>
  {:else}
    <button type="button" class="bare" data-tone="bad" onclick={() => ask(true)}>{label}</button>
  {/if}
</div>

<style>
  .bare {
    padding-inline: 0;
    text-align: left;
  }
  p {
    flex-basis: 6rem;
  }
</style>
