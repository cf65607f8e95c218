<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action } from '$lib/battle/decide';
  import type { Creature } from '$lib/battle/sky/creature';
  import { everyoneBelow, heightAbove } from '$lib/battle/space';
  import { hpChange } from '$lib/battle/views/previews';
  import type { Rolled } from '$lib/core/rolled';
  import { drop } from '$lib/rules/dropped-object';
  import Alert from '$lib/ui/Alert.svelte';
  import Check from '$lib/ui/fields/Check.svelte';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { feet } from '$lib/app/show-length';
  import { flag } from '$lib/core/params';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';

  let { creature }: { creature: Creature } = $props();

  const form = new Form({ critical: flag('Critical hit') });
  const below = $derived(everyoneBelow(session.battle, creature));
  let targetId = $state(untrack(() => below[0]?.id ?? null));
  const target = $derived(below.find(({ id }) => id === targetId));
  const height = $derived(heightAbove(creature, target));
  const ruling = $derived(drop({ height, ...form.values }, session.table));

  const dropOn = (target: string, damage: Rolled | null): Action => ({
    type: 'dropObject',
    creature: creature.id,
    target,
    damage,
    ...form.values,
  });
</script>

<Sheet title="{creature.name} drops an object" onclose={close}>
  <Alert title="{feet(height)}: {ruling.headline}." text={ruling.detail} tone={ruling.tone} />
  {#if target}
    <Who label="On" among={below} bind:chosen={targetId} />
    <div class="columns">
      <Check field={form.fields.critical} />
      <button onclick={() => act(dropOn(target.id, null))}>Miss</button>
    </div>
    <Keypad
      label="Total of {ruling.headline}"
      dice={ruling.value.dice}
      keys={[
        actionKey({
          name: 'Damage',
          tone: 'bad',
          action: (_, rolled) => dropOn(target.id, rolled),
          describe: ({ battle }) => hpChange(session.battle, battle, target.id),
        }),
      ]}
    />
  {:else}
    <p class="hint">Nobody is below it.</p>
  {/if}
  <Working steps={ruling.working} />
</Sheet>
