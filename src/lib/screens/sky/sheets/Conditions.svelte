<script lang="ts">
  import { untrack } from 'svelte';
  import { exhaustionOf } from '$lib/battle/effects/effect';
  import type { Creature } from '$lib/battle/sky/creature';
  import { conditionChoices, effectChoices, type ConditionChoice } from '$lib/battle/views/choices';
  import { capital } from '$lib/core/words';
  import { EXHAUSTION } from '$lib/rules/exhaustion';
  import { Form } from '$lib/ui/fields/field.svelte';
  import More from '$lib/ui/fields/More.svelte';
  import Segments from '$lib/ui/fields/Segments.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import { act, close, show } from '$lib/screens/battle/sheet.svelte';
  import { DURATION_PARAMS, toDuration } from '../panels/duration-fields';
  import DurationFields from '../panels/DurationFields.svelte';
  import EffectButtons from '../panels/EffectButtons.svelte';

  let { creature }: { creature: Creature } = $props();

  const form = new Form(DURATION_PARAMS);
  let whose = $state(untrack(() => session.battle.scene.turn?.of ?? creature.id));

  const choices = $derived(conditionChoices(session.battle, creature, session.table));
  const { present, concentration } = $derived(effectChoices(session.battle, creature));
  const exhaustion = $derived(exhaustionOf(creature));
  const LEVELS = Array.from({ length: EXHAUSTION.kills }, (_, at) => ({
    value: at + 1,
    name: at + 1 === EXHAUSTION.kills ? `${at + 1}: death` : `${at + 1}`,
  }));

  function toggle({ condition, has }: ConditionChoice): void {
    const lasts = toDuration(form.values, whose);
    if (has) act({ type: 'endCondition', creature: creature.id, condition });
    else if (!form.problem) act({ type: 'addCondition', creature: creature.id, condition, lasts });
  }
  const id = $props.id();
</script>

<Sheet title="{creature.name}: Conditions" panel tall onclose={close}>
  {#if present.length > 0 || concentration}
    <div class="columns" data-tone="warn">
      {#each present as name (name)}
        <button onclick={() => act({ type: 'endEffect', creature: creature.id, name })}>
          End {name}
        </button>
      {/each}
      {#if concentration}
        <button onclick={() => act({ type: 'endConcentration', creature: creature.id })}>
          Stop concentrating on {concentration}
        </button>
      {/if}
    </div>
  {/if}
  {#if exhaustion > 0}
    <Segments
      label="Level of exhaustion"
      options={LEVELS}
      chosen={(level) => level === exhaustion}
      onchoose={(level) => act({ type: 'setExhaustion', creature: creature.id, level })}
    />
  {/if}
  <div>
    <More title="For how long" fields={[form.fields.ends]}>
      <DurationFields f={form.fields} bind:whose />
      <span></span>
    </More>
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
          <small id="{id}-{condition}" class={{ immune: remark === 'immune' }}>{remark}</small>
        </button>
      {/each}
    </div>
  </div>
  <h3>Spells and the like</h3>
  <div class="columns">
    <EffectButtons onchoose={(name) => show('Effect', { creature, name })} />
    <button onclick={() => show('Magic', { creature })}>Other magic flight</button>
  </div>
</Sheet>

<style>
  .columns {
    --least: 6.5rem;
    gap: 4px;
    align-items: stretch;
  }
  .columns > :global(button) {
    flex-direction: column;
    gap: 0;
    padding: 2px 4px;
    font-size: 0.875rem;
    line-height: 1.15;
  }
  small {
    color: inherit;
    font-size: 0.6875rem;
  }
  [aria-pressed='false'] small {
    color: var(--amber);
  }
  [aria-pressed='false'] .immune {
    color: var(--quiet);
  }
</style>
