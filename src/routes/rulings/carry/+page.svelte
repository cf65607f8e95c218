<script lang="ts">
  import { carry } from '$lib/rules/carry';
  import { Calculator, Choice, Inputs, TABLE_PARAMS } from '$lib/ui/calculator';
  import CreatureButton from '$lib/ui/calculator/CreatureButton.svelte';
  import CarryFields from '../CarryFields.svelte';
  import { carrier, CARRY_PARAMS, passenger } from '../carrying';
  import Load from '../Load.svelte';

  const inputs = new Inputs('carry', { ...CARRY_PARAMS, edition: TABLE_PARAMS.edition }, carrier);
  const f = inputs.fields;
</script>

<Calculator {inputs} rule={carry} pictureHeight={2.75}>
  {#snippet picture({ load, capacity })}<Load {load} {capacity} />{/snippet}

  <CarryFields {f} />
  <CreatureButton
    label="Pick the passenger"
    onpick={(creature) => inputs.set(passenger(creature))}
  />
  <Choice field={f.edition} />
</Calculator>
