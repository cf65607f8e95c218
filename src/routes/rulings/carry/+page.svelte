<script lang="ts">
  import { carry } from '$lib/rules/carry';
  import { Calculator, Choice, Inputs, More, TABLE_PARAMS } from '$lib/ui/calculator';
  import CarryFields from '../CarryFields.svelte';
  import { carrier, CARRY_PARAMS, passenger } from '../carrying';
  import Load from '../Load.svelte';
  import PassengerButton from '../PassengerButton.svelte';

  const inputs = new Inputs('carry', { ...CARRY_PARAMS, edition: TABLE_PARAMS.edition }, carrier);
  const f = inputs.fields;
</script>

<Calculator title="Carry" {inputs} rule={carry} pictureHeight={2.75}>
  {#snippet picture({ value: { load, capacity } })}<Load {load} {capacity} />{/snippet}

  <CarryFields {f}>
    <PassengerButton onpick={(stats) => inputs.set(passenger(stats))} />
  </CarryFields>
  <More title="Edition" fields={[f.edition]}><Choice field={f.edition} /></More>
</Calculator>
