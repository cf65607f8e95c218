<script lang="ts">
  import { hold } from '$lib/rules/hold';
  import {
    Calculator,
    Choice,
    count,
    Inputs,
    optional,
    TextField,
    weight,
  } from '$lib/ui/calculator';
  import { carrier, CARRY_PARAMS } from '../carrying';
  import Load from '../Load.svelte';

  const inputs = new Inputs(
    'hold',
    {
      size: CARRY_PARAMS.size,
      strength: count('Strength', 10),
      gear: CARRY_PARAMS.gear,
      leftHand: optional(weight('Left hand')),
      rightHand: optional(weight('Right hand')),
      leftFoot: optional(weight('Left foot')),
      rightFoot: optional(weight('Right foot')),
      mouth: optional(weight('Mouth')),
    },
    carrier,
  );
  const f = inputs.fields;
</script>

<Calculator title="Hold objects" {inputs} rule={hold} pictureHeight={2.75}>
  {#snippet picture({ value: { load, capacity } })}<Load {load} {capacity} />{/snippet}

  <Choice field={f.size} />
  <div class="columns">
    <TextField field={f.strength} />
    <TextField field={f.gear} />
    {#each [f.leftHand, f.rightHand, f.leftFoot, f.rightFoot, f.mouth] as field (field)}
      <TextField {field} placeholder="Free" />
    {/each}
  </div>
</Calculator>
