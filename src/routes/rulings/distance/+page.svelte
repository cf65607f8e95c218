<script lang="ts">
  import { distance } from '$lib/rules/distance';
  import { Calculator, Choice, Inputs, length, Stepper, TABLE_PARAMS } from '$lib/ui/calculator';
  import Triangle from './Triangle.svelte';

  const inputs = new Inputs('distance', {
    across: length('Across', 60),
    up: length('Up or down', 40),
    diagonals: TABLE_PARAMS.diagonals,
  });
  const f = inputs.fields;
</script>

<Calculator title="Distance" {inputs} rule={distance}>
  {#snippet picture({ across, up })}<Triangle {across} {up} />{/snippet}

  <Stepper field={f.across} />
  <Stepper field={f.up} />
  <Choice field={f.diagonals} />
</Calculator>
