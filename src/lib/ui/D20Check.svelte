<script lang="ts">
  import { D20_FACES } from '$lib/rules/odds';
  import { checkPasses } from '$lib/rules/success';
  import { rollD20 } from '$lib/rules/d20';
  import { signed } from '$lib/core/words';
  import Icon from './Icon.svelte';
  import { ICONS } from './icons';

  /** The faces of a d20 with those that pass filled in, and a button that rolls it. */
  let { dc, bonus }: { dc: number; bonus: number } = $props();

  let last = $state.raw<{ face: number; dc: number; bonus: number } | null>(null);
  const rolled = $derived(last?.dc === dc && last.bonus === bonus ? last.face : null);
</script>

<div class="faces" role="img" aria-label="Passes on {dc - bonus} or more on the d20">
  {#each D20_FACES as face (face)}
    <span class={{ passes: checkPasses(face, bonus, dc), rolled: face === rolled }}>{face}</span>
  {/each}
</div>
<div class="wrap">
  <button onclick={() => (last = { face: rollD20(Math.random), dc, bonus })}>
    <Icon path={ICONS.dice} /> Roll d20 {signed(bonus)}
  </button>
  <p class="numeral" aria-live="polite">
    {#if rolled}{rolled + bonus}: {checkPasses(rolled, bonus, dc) ? 'passes' : 'fails'}{/if}
  </p>
</div>

<style>
  .faces {
    display: grid;
    grid-template-columns: repeat(10, minmax(0, 1fr));
    gap: 3px;
    align-content: start;
  }
  span {
    border: 1px solid var(--rule);
    border-radius: 3px;
    color: var(--quiet);
    font-size: min(var(--small), 4.5vw);
    line-height: 1.7;
    text-align: center;
  }
  .passes {
    border-color: transparent;
    background: var(--control);
    color: var(--ground);
    font-weight: 600;
  }
  .rolled {
    outline: 2px solid var(--text);
  }
  p {
    font-size: 1.375rem;
  }
</style>
