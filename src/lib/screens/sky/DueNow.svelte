<script lang="ts">
  import { duePrompts } from '$lib/battle/views/due';
  import { session } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';
  import PromptLine from './PromptLine.svelte';

  /** Any more would hide the fight. */
  const SHOWN = 2;

  const prompts = $derived(duePrompts(session.battle));
</script>

<div class="window">
  <div class="stack" aria-live="polite">
    {#if prompts.length > SHOWN}
      <button class="bare" onclick={() => show('Due')}>{prompts.length - SHOWN} more due</button>
    {/if}
    {#each prompts.slice(0, SHOWN).reverse() as prompt (prompt.id)}<PromptLine {prompt} />{/each}
  </div>
</div>

<style>
  .stack {
    gap: 6px;
  }
  /* Reversed, it stays scrolled to the newest. */
  .window {
    display: flex;
    flex-direction: column-reverse;
    max-height: 34dvh;
    overflow-y: auto;
  }
  @media (max-height: 44rem) {
    .window {
      max-height: 20dvh;
    }
  }
  button {
    justify-self: start;
    padding-inline: 0;
  }
</style>
