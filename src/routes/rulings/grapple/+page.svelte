<script lang="ts">
  import { athletics, contestBonus } from '$lib/creatures/numbers';
  import { grapple, STAGE_NAMES, STAGES } from '$lib/rules/grapple';
  import { EDGES } from '$lib/rules/odds';
  import {
    bonus,
    Calculator,
    Check,
    Choice,
    choice,
    count,
    flag,
    Inputs,
    length,
    optional,
    Stepper,
    TABLE_PARAMS,
    TextField,
  } from '$lib/ui/calculator';
  import CreatureButton from '$lib/ui/calculator/CreatureButton.svelte';
  import CarryFields from '../CarryFields.svelte';
  import { carrier, CARRY_PARAMS, passenger } from '../carrying';
  import Outcomes from './Outcomes.svelte';

  const inputs = new Inputs(
    'grapple',
    {
      stage: choice('Step', STAGES, 'attempt', (stage) => STAGE_NAMES[stage]),
      ...CARRY_PARAMS,
      flying: flag('Either is flying', true),
      onHit: flag('Comes with a hit'),
      bonus: optional(bonus('Flyer’s bonus'), 0),
      targetBonus: optional(bonus('Other’s bonus'), 0),
      dc: optional(count('Escape DC')),
      edge: choice('Anything else, for whoever is trying', EDGES, 'normal'),
      height: length('Height', 100),
      edition: TABLE_PARAMS.edition,
    },
    (stats) => ({ ...carrier(stats), bonus: athletics(stats) }),
  );
  const f = inputs.fields;
</script>

<Calculator {inputs} rule={grapple} pictureHeight={3.5}>
  {#snippet picture(outcomes)}
    <Outcomes
      {outcomes}
      height={f.height.value}
      edition={f.edition.value}
      onstage={(next) => inputs.set({ stage: next, edge: 'normal' })}
    />
  {/snippet}

  <Choice field={f.stage} />
  <div class="columns" style:--least="5.5rem">
    <TextField field={f.bonus} />
    <TextField field={f.targetBonus} />
    <TextField field={f.dc} placeholder="None" />
  </div>
  <div class="columns">
    <Check field={f.flying} />
    <Check field={f.onHit} />
  </div>
  <Choice field={f.edge} />
  <Stepper field={f.height} />
  <CarryFields {f} />
  <CreatureButton
    label="Pick the passenger"
    onpick={(creature) =>
      inputs.set({ ...passenger(creature), targetBonus: contestBonus(creature.stats) })}
  />
  <Choice field={f.edition} />
</Calculator>
