<script lang="ts">
  import { lashedTo } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import type { Creature } from '$lib/battle/sky/creature';
  import { altitudeChange } from '$lib/battle/views/previews';
  import { list } from '$lib/core/words';
  import { settings } from '$lib/app/settings.svelte';
  import { ALTITUDE_STEPS, stepName } from '$lib/ui/fields/steps';
  import Moves from './Moves.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import type { CommitKey } from '$lib/ui/commit-key';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { feet } from '$lib/app/show-length';
  import { session } from '$lib/app/session.svelte';

  let { ship, creature }: { ship?: Ship; creature?: Creature } = $props();

  const { id, name, altitude } = $derived((ship ?? creature)!);
  const lashed = $derived(ship ? lashedTo(session.battle, ship) : []);

  const moveKey = (name: string, how: (feet: number) => { to?: number; by?: number }): CommitKey =>
    actionKey({
      name,
      action: (feet) => ({ type: 'move', id, ...how(feet) }),
      describe: ({ battle }) => altitudeChange(session.battle, battle, id, settings.units),
    });
</script>

<Sheet title="{name}: {feet(altitude)}" panel onclose={close}>
  {#if lashed.length}<Alert
      text="It is lashed to {list(lashed.map((other) => other.name))}."
    />{/if}
  {#if creature}<Moves {creature} />{/if}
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
      moveKey('Set', (to) => ({ to })),
      moveKey('Climb', (by) => ({ by })),
      moveKey('Descend', (by) => ({ by: -by })),
    ]}
  />
</Sheet>
