<script lang="ts">
  import type { Action } from '$lib/battle/decide';
  import type { Ship } from '$lib/battle/ships/ship';
  import { newSpeed } from '$lib/battle/views/ship-previews';
  import { shipSpeed } from '$lib/rules/ships/speed';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';

  let { ship }: { ship: Ship } = $props();

  const setKnots = (knots: number): Action => ({ type: 'setKnots', ship: ship.id, knots });
  const set = actionKey({
    name: 'Set',
    action: setKnots,
    describe: ({ battle }) => newSpeed(ship, battle, session.table),
  });
</script>

<Sheet title="{ship.name}: {ship.knots} kt" onclose={close}>
  <div class="columns">
    <button onclick={() => act(setKnots(0))}>Stop</button>
    <button onclick={() => act(setKnots(ship.vessel.topSpeed))}>
      Top, {ship.vessel.topSpeed} kt
    </button>
  </div>
  <Keypad label="Knots" kind={{ unit: 'kt' }} keys={[set]} />
  <Working steps={shipSpeed(ship, session.table).working} />
</Sheet>
