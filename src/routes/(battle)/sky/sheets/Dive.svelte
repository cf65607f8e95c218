<script lang="ts">
  import { diveLimit } from '$lib/battle/sky/flight';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { groupOf } from '$lib/battle/sky/groups';
  import {
    act,
    close,
    feet,
    Form,
    Keypad,
    length,
    More,
    optional,
    session,
    Sheet,
    Stepper,
    Working,
  } from '../../sheets/kit';

  let { flyer }: { flyer: Flyer } = $props();

  const form = new Form({ loss: optional(length('Altitude lost')) });
  const limit = $derived(
    diveLimit(session.battle.scene, groupOf(session.battle, flyer), session.table),
  );

  function commit(distance: number): void {
    if (!form.problem) act({ type: 'dive', flyer: flyer.id, distance, ...form.values });
  }

  function preview(distance: number): string {
    const to = Math.max(0, flyer.altitude - (form.values.loss ?? distance));
    const past = limit && distance > limit.value ? `\nPast its limit of ${limit.headline}` : '';
    return `${feet(flyer.altitude)} → ${feet(to)}${past}`;
  }
</script>

<Sheet title="{flyer.name} dives" onclose={close}>
  <More title="A shallower dive" fields={[form.fields.loss]}>
    <Stepper field={form.fields.loss} placeholder="As it moves" />
  </More>
  {#if limit}<button onclick={() => commit(limit.value)}>Its limit, {limit.headline}</button>{/if}
  <Keypad
    label="Distance"
    kind={{ measure: 'length' }}
    keys={[{ name: 'Dive', preview, commit }]}
  />
  {#if limit}<Working steps={limit.working} />{/if}
</Sheet>
