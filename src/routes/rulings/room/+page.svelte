<script lang="ts">
  import { physique } from '$lib/creatures/numbers';
  import { HEADROOM, room, SPACE } from '$lib/rules/room';
  import { SIZES } from '$lib/rules/sizes';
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
  import Threshold from '../Threshold.svelte';

  const inputs = new Inputs(
    'room',
    {
      size: choice('Size', SIZES, 'medium'),
      gap: optional(length('Width of the gap')),
      // A first visit shows the test at work. A link leaves blank what it does not name.
      tall: { ...optional(length('Creature’s height')), usual: () => 6 },
      room: { ...optional(length('Room’s smallest side')), usual: () => 20 },
    },
    (stats) => ({ size: stats.size, tall: physique(stats, 'height').value }),
  );
  const f = inputs.fields;
</script>

<Calculator title="Room to fly" {inputs} rule={room} pictureHeight={7.5}>
  {#snippet picture({ gap, size, tall, room })}
    <div>
      <Threshold name="The gap" given={gap} needed={SPACE[size]} />
      {#if tall}<Threshold name="The room" given={room} needed={tall * HEADROOM} />{/if}
    </div>
  {/snippet}

  <Choice field={f.size} />
  <Stepper field={f.gap} steps={[-5, 5]} placeholder="No gap" />
  <div class="columns">
    <TextField field={f.tall} hint={assumedHint(f.tall, 'height')} />
    <TextField field={f.room} placeholder="Open air" />
  </div>
</Calculator>
