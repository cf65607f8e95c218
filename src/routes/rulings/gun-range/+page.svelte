<script lang="ts">
  import { ADVANTAGES, gunRange, RANGE_FACTORS } from '$lib/rules/ships/range';
  import { formatLength } from '$lib/rules/units';
  import { settings } from '$lib/settings/current.svelte';
  import {
    Calculator,
    Choice,
    choice,
    Inputs,
    length,
    optional,
    Stepper,
  } from '$lib/ui/calculator';
  import Scale from '$lib/ui/pictures/Scale.svelte';

  const inputs = new Inputs('gun-range', {
    range: optional(length('Range at sea level')),
    advantage: choice('Altitude advantage', ADVANTAGES, 'none'),
  });
  const f = inputs.fields;
</script>

<Calculator {inputs} rule={gunRange} pictureHeight={3}>
  {#snippet picture(effective)}
    {#if effective && f.range.value}
      {const range = $derived(f.range.value)}
      <Scale
        label="The range with no, a meaningful and a major advantage"
        value={effective}
        zones={[
          ...ADVANTAGES.map((advantage) => {
            const to = range * RANGE_FACTORS[advantage].factor;
            return { to, tone: 'good' as const, limit: formatLength(to, settings.units) };
          }),
          { to: range * 2.3, tone: 'bad' },
        ]}
      />
    {/if}
  {/snippet}

  <Stepper field={f.range} steps={[-100, 100]} />
  <Choice field={f.advantage} />
</Calculator>
