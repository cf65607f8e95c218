<script lang="ts">
  import type { Outcome, Stage } from '$lib/rules/grapple';
  import type { Edition } from '$lib/rules/table';
  import { settings } from '$lib/settings/current.svelte';
  import { rulingHref } from '$lib/ui/links';

  /** What may happen next. A fall leads to its timeline, filled in. */
  interface Props {
    outcomes: Outcome[];
    height: number;
    edition: Edition;
    onstage: (stage: Stage) => void;
  }
  let { outcomes, height, edition, onstage }: Props = $props();

  const fallHref = (pair: boolean): string =>
    rulingHref('fall', {
      height,
      ...(pair && { pair: 'true' }),
      'fall-rate': settings.fallRate,
      edition,
    });
</script>

{#if outcomes.length > 0}<fieldset>
    <legend class="caption">What happens next</legend>
    <div class="columns">
      {#each outcomes as outcome, index (index)}
        {#if 'stage' in outcome}
          <button class="primary" onclick={() => onstage(outcome.stage)}>{outcome.name}</button>
        {:else}
          <a class="button primary" data-tone="bad" href={fallHref(outcome.fall === 'pair')}>
            {outcome.name}
          </a>
        {/if}
      {/each}
    </div>
  </fieldset>{/if}

<style>
  div {
    align-items: stretch;
    text-align: center;
  }
</style>
