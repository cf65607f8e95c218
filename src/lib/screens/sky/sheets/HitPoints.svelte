<script lang="ts">
  import { statsOf } from '$lib/battle/lookup';
  import type { Decision } from '$lib/battle/decide';
  import type { Creature } from '$lib/battle/sky/creature';
  import { hpChange } from '$lib/battle/views/previews';
  import { session } from '$lib/app/session.svelte';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { close } from '$lib/screens/battle/sheet.svelte';

  let { creature }: { creature: Creature } = $props();

  const { id, name, hp } = $derived(creature);
  const stats = $derived(statsOf(session.battle, creature));
  const describe = ({ battle }: Decision): string => hpChange(session.battle, battle, id);

  const damage = actionKey({
    name: 'Damage',
    tone: 'bad',
    action: (amount) => ({ type: 'hurt', creature: id, amount }),
    describe,
  });
  const heal = actionKey({
    name: 'Heal',
    action: (amount) => ({ type: 'heal', creature: id, amount }),
    describe,
  });
  const keep = actionKey({
    name: 'Set',
    action: (max) => ({ type: 'editCreature', creature: id, stats: { ...stats, hp: max } }),
    describe,
  });
</script>

<Sheet title="{name}: HP" onclose={close}>
  <Keypad label="HP" keys={[damage, hp === null ? keep : heal]} />
</Sheet>
