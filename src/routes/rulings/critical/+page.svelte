<script lang="ts">
  import { CRITICAL } from '$lib/rules/calculators/critical';
  import { formatDice, roll } from '$lib/core/dice';
  import { CRITICAL_DIE, criticalOn, SPLINTER_DICE } from '$lib/rules/ships/critical';
  import { Calculator, Choice, Inputs } from '$lib/screens/calculator';
  import DiceTotal from '$lib/ui/DiceTotal.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';

  const inputs = new Inputs(CRITICAL);
</script>

<Calculator title="Critical" {inputs} pictureHeight={4.25}>
  {#snippet picture({ value: result })}
    {#if result === 'splinters'}<div>
        <p class="hint">{formatDice(SPLINTER_DICE)} to the crew</p>
        <DiceTotal dice={SPLINTER_DICE} />
      </div>{/if}
  {/snippet}

  <Choice field={inputs.fields.result} />
  <button
    class="primary"
    onclick={() => inputs.set({ result: criticalOn(roll(CRITICAL_DIE, Math.random).total) })}
  >
    <Icon path={ICONS.dice} /> Roll d6
  </button>
</Calculator>
