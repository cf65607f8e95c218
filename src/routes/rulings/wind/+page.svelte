<script lang="ts">
  import { SIZES } from '$lib/rules/sizes';
  import { wind } from '$lib/rules/wind';
  import {
    Calculator,
    Check,
    Choice,
    choice,
    flag,
    Inputs,
    length,
    More,
    optional,
    TABLE_PARAMS,
    TextField,
  } from '$lib/ui/calculator';
  import { windParams } from '$lib/ui/fields/wind';
  import WindField from '$lib/ui/fields/WindField.svelte';
  import WindGauges from '$lib/ui/pictures/WindGauges.svelte';

  const inputs = new Inputs(
    'wind',
    {
      size: choice('Size', SIZES, 'medium'),
      ...windParams(40),
      speed: optional(length('Fly speed')),
      loaded: flag('Halved by a passenger'),
      ignoresWind: flag('Native of the Plane of Air'),
      edition: TABLE_PARAMS.edition,
    },
    ({ size, fly, ignoresWind }) => ({ size, speed: fly, ignoresWind }),
  );
  const f = inputs.fields;
</script>

<Calculator
  title="Wind"
  {inputs}
  rule={(values, table) =>
    wind({ ...values, wind: { speed: values.wind, unit: values.unit } }, table)}
  pictureHeight={12.25}
>
  {#snippet picture({ wind: speed, unit, size })}<WindGauges
      wind={{ speed, unit }}
      {size}
    />{/snippet}

  <WindField speed={f.wind} unit={f.unit} />
  <Choice field={f.size} />
  <TextField field={f.speed} placeholder="To see the movement left" />
  <More title="Load and natives of the air" fields={[f.loaded, f.ignoresWind, f.edition]}>
    <div>
      <Check field={f.loaded} />
      <Check field={f.ignoresWind} />
    </div>
    <Choice field={f.edition} />
  </More>
</Calculator>
