<script lang="ts">
  import { capital, signed } from '$lib/core/words';
  import type { AbilityColumn } from '$lib/creatures/block-lines';

  let { columns }: { columns: AbilityColumn[] } = $props();
</script>

<dl>
  {#each columns as { ability, score, modifier, save, listed } (ability)}
    <div>
      <dt class="caption">{capital(ability)}</dt>
      <dd>
        <span class="numeral">{modifier === null ? '?' : signed(modifier)}</span>
        <small>{score}</small>
      </dd>
      {#if listed && save !== null}<dd class="save">save {signed(save)}</dd>{/if}
    </div>
  {/each}
</dl>

<style>
  dl {
    display: grid;
    /* Six across, or else three: never a ragged row. */
    grid-template-columns: repeat(auto-fit, minmax(clamp(16%, (19rem - 100%) * 99, 33%), 1fr));
    row-gap: 6px;
    padding-block: 8px;
    border-block: 1px solid var(--rule);
    text-align: center;
  }
  .numeral {
    font-size: 1.0625rem;
  }
  small,
  .save {
    font-size: 0.75rem;
  }
  .save {
    font-weight: 600;
  }
</style>
