<script lang="ts">
  import { gaugeName, isShielded } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import { gaugeChange } from '$lib/battle/views/ship-previews';
  import { HULL_SHIELDS, type Subsystem } from '$lib/rules/ships/subsystems';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { act, close } from '$lib/screens/battle/sheet.svelte';

  let { ship, system }: { ship: Ship; system: Subsystem | null } = $props();
</script>

<Sheet title="{ship.name}: {gaugeName(ship, system)}" onclose={close}>
  {#if isShielded(ship, system)}<p class="hint">{HULL_SHIELDS}</p>{/if}
  {#if system && ship.systems[system].stopgap}
    <button onclick={() => act({ type: 'stopgap', ship: ship.id, system, holds: false })}>
      It gives way again
    </button>
  {/if}
  <Keypad
    label="HP"
    keys={[
      actionKey({
        name: 'Damage',
        tone: 'bad',
        action: (amount) => ({ type: 'damage', ship: ship.id, system, amount }),
        describe: ({ battle }) => gaugeChange(ship, battle, system),
      }),
      actionKey({
        name: 'Repair',
        action: (amount) => ({ type: 'repair', ship: ship.id, system, amount }),
        describe: ({ battle }) => gaugeChange(ship, battle, system),
      }),
    ]}
  />
</Sheet>
