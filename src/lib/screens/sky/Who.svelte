<script lang="ts">
  import type { Tag } from '$lib/battle/views/creature-rows';
  import type { Row } from '$lib/battle/views/rows';
  import TokenIcon from '$lib/screens/battle/chart/TokenIcon.svelte';

  /** The left of a row: a token, and a name over its AC and state. */
  interface Props {
    row: Pick<Row, 'token' | 'ac'>;
    name: string | null;
    state: Tag[];
  }
  let { row, name, state }: Props = $props();

  /** Real trouble takes the AC's place at the start of the line, and leaves it what room there is. */
  const inTrouble = $derived(state[0]?.tone === 'bad');
  const ac = $derived(row.ac === null ? '' : `AC ${row.ac}`);
</script>

<TokenIcon token={row.token} />
<span class="words">
  {#if name}<span class="numeral">{name}</span>{/if}
  <small class={{ alone: !name }}>
    <span class="state">
      {#if ac && !inTrouble}{ac}{state.length ? ' · ' : ''}{/if}
      {#each state as { text, tone }, index (index)}
        {index ? ' · ' : ''}<span data-tone={tone === 'plain' ? undefined : tone}>{text}</span>
      {/each}
    </span>
    {#if ac && inTrouble}<span>&nbsp;· {ac}</span>{/if}
  </small>
</span>

<style>
  .words {
    display: grid;
    min-width: 0;
    white-space: nowrap;
  }
  .words > *,
  .state {
    overflow: hidden;
    text-overflow: ellipsis;
    line-height: 1.25;
  }
  .numeral {
    color: var(--text);
    font-size: 1rem;
  }
  small {
    display: flex;
    flex-wrap: wrap;
    height: 1lh;
    font-size: 0.78125rem;
  }
  .alone {
    height: auto;
    font-size: 0.875rem;
    white-space: normal;
  }
  [data-tone] {
    color: var(--tone);
  }
</style>
