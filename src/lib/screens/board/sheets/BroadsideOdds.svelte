<script lang="ts">
  import type { OddsRow } from '$lib/battle/views/broadside';
  import { describeDice, formatDice, type Dice } from '$lib/core/dice';
  import Distribution from '$lib/ui/pictures/Distribution.svelte';

  /** `hp` is the target's, which is marked on the spread of the damage dice. */
  let { rows, dice, hp }: { rows: OddsRow[]; dice: Dice; hp: number } = $props();
</script>

<table>
  <thead>
    <tr class="hint">
      <th scope="col">Odds</th><th scope="col">On a hit</th><th scope="col">Overall</th>
    </tr>
  </thead>
  <tbody>
    {#each rows as { outcome, onHit, overall } (outcome)}
      <tr><th scope="row">{outcome}</th><td>{onHit}</td><td>{overall}</td></tr>
    {/each}
  </tbody>
</table>
<figure>
  <div><Distribution {dice} total={hp} /></div>
  <figcaption class="hint">{formatDice(dice)}: {describeDice(dice)}</figcaption>
</figure>

<style>
  table {
    border-collapse: collapse;
    font-size: 0.9375rem;
  }
  tr {
    border-bottom: 1px solid var(--rule);
  }
  th,
  td {
    padding-block: 4px;
    font-weight: 400;
    text-align: right;
  }
  th:first-child {
    text-align: left;
  }
  td {
    font-weight: 600;
  }
  div {
    height: 36px;
  }
</style>
