<script lang="ts">
  import type { Ship } from '$lib/battle/ships/ship';
  import { newLeak, reserveChange } from '$lib/battle/views/ship-previews';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { close } from '$lib/screens/battle/sheet.svelte';

  let { ship }: { ship: Ship } = $props();
</script>

<Sheet title="{ship.name}: Éterlumin Reserve" onclose={close}>
  <Keypad
    label="Percent"
    kind={{ whole: true, unit: '%' }}
    keys={[
      actionKey({
        name: 'Deplete',
        tone: 'bad',
        action: (amount) => ({ type: 'deplete', ship: ship.id, amount }),
        describe: ({ battle }) => reserveChange(ship, battle),
      }),
      actionKey({
        name: 'Leak',
        tone: 'warn',
        action: (leak) => ({ type: 'setLeak', ship: ship.id, leak }),
        describe: ({ battle }) => newLeak(ship, battle),
      }),
      actionKey({
        name: 'Resupply',
        action: (amount) => ({ type: 'resupply', ship: ship.id, amount }),
        describe: ({ battle }) => reserveChange(ship, battle),
      }),
    ]}
  />
</Sheet>
