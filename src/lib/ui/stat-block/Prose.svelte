<!-- Words whose dice roll at a tap. The total takes the dice's place, so that nothing moves. -->
<script module lang="ts">
  /** Only the latest roll shows, so that an old total is never taken for a printed number. */
  let latest = $state.raw<{ piece: object; total: number }>();
</script>

<script lang="ts">
  import { formatDice, roll } from '$lib/core/dice';
  import { formatNumber } from '$lib/core/words';
  import { splitDice } from '$lib/creatures/features/dice-in-text';

  let { text }: { text: string } = $props();

  const pieces = $derived(splitDice(text));
</script>

{#each pieces as piece, at (at)}
  {const { dice } = $derived(piece)}
  {#if dice}<button
      type="button"
      aria-label="Roll {formatDice(dice)}"
      onclick={() => (latest = { piece, total: roll(dice, Math.random).total })}
    >
      <span class="dice">
        {piece.text}<span aria-live="polite">
          {#if latest?.piece === piece}{#key latest}<b>{formatNumber(latest.total)}</b>{/key}{/if}
        </span>
      </span>
    </button>{:else}{piece.text}{/if}
{/each}

<style>
  /* The target is a finger's size, and takes no more room than its words. */
  button {
    gap: 0;
    margin: calc((1lh - var(--target)) / 2) -12px;
    border: 0;
    font-weight: 600;
  }
  button:active {
    background: none;
  }
  /* Where two targets overlap, the words that are under the finger win. */
  .dice {
    position: relative;
    z-index: 1;
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
  b {
    position: absolute;
    inset: 0 -1px;
    border-radius: 4px;
    background: var(--control);
    color: var(--ground);
    text-align: center;
    white-space: nowrap;
  }
  @media (prefers-reduced-motion: no-preference) {
    b {
      animation: land 150ms ease-out;
    }
  }
  @keyframes land {
    from {
      opacity: 0.3;
    }
  }
</style>
