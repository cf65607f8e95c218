<script lang="ts">
  import { dive } from '$lib/rules/dive';
  import { tidy } from '$lib/rules/units';
  import { WIND_EFFECTS } from '$lib/rules/movement';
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
    Stepper,
  } from '$lib/ui/calculator';
  import Tape from '$lib/ui/pictures/Tape.svelte';
  import { ICONS } from '$lib/ui/icons';

  const inputs = new Inputs(
    'dive',
    {
      speed: length('Fly speed', 80),
      height: optional(length('Height')),
      wind: choice(
        'Wind',
        ['clear', 'difficult', 'stopped'],
        'clear',
        (effect) => WIND_EFFECTS[effect].name,
      ),
      loaded: flag('Halved by a passenger'),
    },
    ({ fly }) => ({ speed: fly }),
  );
  const f = inputs.fields;
</script>

<Calculator title="Dive" {inputs} rule={dive}>
  {#snippet picture({ value: distance, height })}
    {const from = $derived(height ?? distance)}
    {const to = $derived(tidy(from - distance))}
    <Tape
      label="The dive"
      marks={[
        {
          altitude: from,
          text: height === null ? 'Needs this much height' : 'Starts',
          icon: ICONS.sky,
        },
        { altitude: to, text: 'Lowest this turn', tone: 'good' },
      ]}
      plumbs={[{ from, to, tone: 'good' }]}
    />
  {/snippet}

  <Stepper field={f.speed} steps={[-10, 10]} />
  <Stepper field={f.height} placeholder="Any" />
  <More title="Wind and load" fields={[f.wind, f.loaded]}>
    <Choice field={f.wind} />
    <Check field={f.loaded} />
  </More>
</Calculator>
