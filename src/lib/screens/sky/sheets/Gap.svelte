<script lang="ts">
  import { statsOf } from '$lib/battle/lookup';
  import type { Creature } from '$lib/battle/sky/creature';
  import { room } from '$lib/rules/room';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';

  let { creature }: { creature: Creature } = $props();

  const commit = (gap: number | null): void => act({ type: 'setGap', creature: creature.id, gap });
  const preview = (gap: number): string =>
    room({ size: statsOf(session.battle, creature).size, gap }, session.table).detail;
</script>

<Sheet title="{creature.name} is in a gap" onclose={close}>
  {#if creature.gap !== null}<button onclick={() => commit(null)}>Back in open air</button>{/if}
  <Keypad label="Width" kind={{ measure: 'length' }} keys={[{ name: 'Set', preview, commit }]} />
</Sheet>
