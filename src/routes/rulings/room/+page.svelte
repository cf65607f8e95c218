<script lang="ts">
  import { build } from '$lib/creatures/numbers';
  import { HEADROOM, room, SPACE } from '$lib/rules/room';
  import { SIZES } from '$lib/rules/sizes';
  import { formatLength } from '$lib/rules/units';
  import { settings } from '$lib/settings/current.svelte';
  import {
    assumedHint,
    Calculator,
    Choice,
    choice,
    Inputs,
    length,
    optional,
    Stepper,
    TextField,
  } from '$lib/ui/calculator';
  import Scale from '$lib/ui/pictures/Scale.svelte';

  const inputs = new Inputs(
    'room',
    {
      size: choice('Size', SIZES, 'medium'),
      gap: optional(length('Width of the gap')),
      tall: optional(length('Creature’s height')),
      room: optional(length('Room’s smallest side')),
    },
    (stats) => ({ size: stats.size, tall: build(stats, 'height').value }),
  );
  const f = inputs.fields;
</script>

{#snippet test(name: string, given: number | null, needed: number)}
  {#if given !== null && needed > 0}
    {const limit = $derived(formatLength(needed, settings.units))}
    <p class="hint">{name}</p>
    <Scale
      label="{formatLength(given, settings.units)}, where it needs {limit}"
      value={given}
      zones={[
        { to: needed, tone: 'bad', limit },
        { to: needed * 2, tone: 'good' },
      ]}
    />
  {/if}
{/snippet}

<Calculator {inputs} rule={room} pictureHeight={7.5}>
  {#snippet picture()}
    <div>
      {@render test('The gap', f.gap.value, SPACE[f.size.value])}
      {@render test('The room', f.room.value, (f.tall.value ?? 0) * HEADROOM)}
    </div>
  {/snippet}

  <Choice field={f.size} />
  <Stepper field={f.gap} steps={[-5, 5]} placeholder="No gap" />
  <div class="columns">
    <TextField field={f.tall} hint={assumedHint(f.tall, 'height')} />
    <TextField field={f.room} />
  </div>
</Calculator>
