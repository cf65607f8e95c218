<script lang="ts">
  import { untrack } from 'svelte';
  import type { Duration } from '$lib/battle/effects/durations';
  import { turnOrder } from '$lib/battle/lookup';
  import type { Creature } from '$lib/battle/sky/creature';
  import { conditionChoices, type ConditionChoice } from '$lib/battle/views/choices';
  import { capital } from '$lib/core/words';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Stepper from '$lib/ui/fields/Stepper.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { choice, count, optional } from '$lib/core/params';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';

  let { creature }: { creature: Creature } = $props();

  const ENDS = {
    save: 'On a save',
    rounds: 'After rounds',
    start: 'Start of a turn',
    end: 'End of a turn',
  };
  const form = new Form({
    ends: optional(
      choice('A new one ends', ['save', 'rounds', 'start', 'end'], 'save', (end) => ENDS[end]),
    ),
    rounds: count('Rounds', 1, { min: 1 }),
  });
  const f = form.fields;
  let whose = $state(untrack(() => session.battle.scene.turn?.of ?? creature.id));

  const choices = $derived(conditionChoices(session.battle, creature, session.table));

  function duration(): Duration | null {
    const { ends, rounds } = form.values;
    if (ends === 'start' || ends === 'end') return { kind: 'turn', edge: ends, of: whose };
    return ends === 'rounds' ? { kind: ends, rounds } : ends && { kind: ends };
  }

  function toggle({ condition, has }: ConditionChoice): void {
    if (has) act({ type: 'endCondition', creature: creature.id, condition });
    else if (!form.problem)
      act({ type: 'addCondition', creature: creature.id, condition, lasts: duration() });
  }

  const id = $props.id();
</script>

<Sheet title="{creature.name}: Conditions" onclose={close}>
  {#if f.ends.value === 'rounds' || f.rounds.problem}
    <Stepper field={f.rounds} steps={[-1, 1]} />
  {:else if f.ends.value === 'start' || f.ends.value === 'end'}
    <Who label="Whose next turn" among={turnOrder(session.battle)} bind:chosen={whose} />
  {/if}
  <Choice field={f.ends} none="When removed" />
  <div class="columns">
    {#each choices as choice (choice.condition)}
      {const { condition, has, remark } = $derived(choice)}
      <button
        aria-label={capital(condition)}
        aria-describedby="{id}-{condition}"
        aria-pressed={has}
        onclick={() => toggle(choice)}
      >
        {capital(condition)}
        <small id="{id}-{condition}" class={{ immune: remark === 'immune' }}>
          {remark}
        </small>
      </button>
    {/each}
  </div>
</Sheet>

<style>
  .columns {
    --least: 6.5rem;
    gap: 4px;
    align-items: stretch;
  }
  button {
    flex-direction: column;
    gap: 0;
    min-height: 50px;
    padding-inline: 2px;
    font-size: 0.9375rem;
    line-height: 1.2;
  }
  small {
    font-size: 0.6875rem;
  }
  .immune {
    color: var(--amber);
    font-weight: 600;
  }
  [aria-pressed='true'] small {
    color: inherit;
  }
</style>
