<script lang="ts">
  import { defensesOf } from '$lib/battle/combat/dealing';
  import type { Decision } from '$lib/battle/decide';
  import { statsOf } from '$lib/battle/lookup';
  import type { Creature } from '$lib/battle/sky/creature';
  import { hpChange } from '$lib/battle/views/previews';
  import { describeDefense } from '$lib/battle/views/targets';
  import { capital } from '$lib/core/words';
  import { session } from '$lib/app/session.svelte';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { close } from '$lib/screens/battle/sheet.svelte';
  import Chips from '../panels/Chips.svelte';

  let { creature }: { creature: Creature } = $props();

  const { id, name, hp, down } = $derived(creature);
  const stats = $derived(statsOf(session.battle, creature));
  const defenses = $derived(defensesOf(session.battle, creature, 'conditional'));
  let applies = $state<number | null>(null);
  let critical = $state(false);

  const chips = $derived([
    ...defenses.map((defense, at) => ({
      name: capital(describeDefense(defense)),
      on: applies === at,
      toggle: () => (applies = applies === at ? null : at),
    })),
    ...(down && down.kind !== 'dead'
      ? [{ name: 'Critical', on: critical, toggle: () => (critical = !critical) }]
      : []),
  ]);

  const describe = ({ battle }: Decision): string => hpChange(session.battle, battle, id);
  const damage = actionKey({
    name: 'Damage',
    tone: 'bad',
    action: (amount) => ({
      type: 'hurt',
      creature: id,
      amount,
      critical,
      defense: defenses[applies ?? -1]?.kind,
    }),
    describe,
  });
  const heal = actionKey({
    name: 'Heal',
    action: (amount) => ({ type: 'heal', creature: id, amount }),
    describe,
  });
  const temp = actionKey({
    name: 'Temp',
    tone: 'plain',
    action: (amount) => ({ type: 'giveTemp', creature: id, amount }),
    describe,
  });
  const keep = actionKey({
    name: 'Set',
    action: (max) => ({ type: 'editCreature', creature: id, stats: { ...stats, hp: max } }),
    describe,
  });
</script>

<Sheet title="{name}: HP" panel onclose={close}>
  <Chips {chips} />
  <Keypad label="HP" keys={hp === null ? [damage, keep] : [damage, heal, temp]} />
</Sheet>
