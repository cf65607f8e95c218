<script lang="ts">
  import { lashedTo } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { list } from '$lib/rules/words';
  import { settings } from '$lib/settings/current.svelte';
  import { ALTITUDE_STEPS, stepName } from '$lib/ui/fields/steps';
  import Moves from '../sky/sheets/Moves.svelte';
  import { act, Alert, close, feet, Keypad, session, Sheet } from './kit';

  let { ship, flyer }: { ship?: Ship; flyer?: Flyer } = $props();

  const { id, name, altitude } = $derived((ship ?? flyer)!);
  const lashed = $derived(ship ? lashedTo(session.battle, ship) : []);
  const to = (next: number): string => `${feet(altitude)} → ${feet(Math.max(0, next))}`;
</script>

<Sheet title="{name}: {feet(altitude)}" onclose={close}>
  {#if lashed.length}<Alert
      text="It is lashed to {list(lashed.map((other) => other.name))}."
    />{/if}
  {#if flyer}<Moves {flyer} />{/if}
  <div class="columns" style:--least="min(3.5rem, 22%)">
    {#each ALTITUDE_STEPS as by (by)}
      <button disabled={altitude === 0 && by < 0} onclick={() => act({ type: 'move', id, by })}>
        {stepName(by, settings.units)}
      </button>
    {/each}
  </div>
  <Keypad
    label="Altitude"
    kind={{ measure: 'length' }}
    keys={[
      { name: 'Set', preview: to, commit: (to) => act({ type: 'move', id, to }) },
      {
        name: 'Climb',
        preview: (by) => to(altitude + by),
        commit: (by) => act({ type: 'move', id, by }),
      },
      {
        name: 'Descend',
        preview: (by) => to(altitude - by),
        commit: (by) => act({ type: 'move', id, by: -by }),
      },
    ]}
  />
</Sheet>
