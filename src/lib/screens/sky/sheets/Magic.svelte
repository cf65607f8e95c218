<script lang="ts">
  import { untrack } from 'svelte';
  import { MAGIC_FLIGHT, magicOf } from '$lib/battle/effects/effect';
  import { asAdded, statsOf } from '$lib/battle/lookup';
  import type { Creature } from '$lib/battle/sky/creature';
  import { FLY_SPELL, flyingItems } from '$lib/rules/flying-magic';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import Stepper from '$lib/ui/fields/Stepper.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { length, optional } from '$lib/core/params';
  import { session } from '$lib/app/session.svelte';

  let { creature }: { creature: Creature } = $props();

  const { id } = untrack(() => creature);
  const stats = untrack(() => statsOf(session.battle, creature));
  const magic = untrack(() => magicOf(creature));
  const form = new Form({
    speed: optional(length('Fly speed that it gives'), magic ? magic.speed : FLY_SPELL),
  });
  const items = flyingItems(stats.walk, session.table.edition);
  let item = $state(items.find(({ hovers }) => hovers === (magic?.hovers ?? true))!);
  const others = asAdded(session.battle.creatures).filter((other) => other.id !== id);
  let caster = $state(magic ? magic.caster : id);

  function choose(chosen: string): void {
    item = items.find((each) => each.id === chosen)!;
    form.fields.speed.set(item.speed);
  }

  function save(): void {
    const { hovers } = item;
    act({ type: 'setMagic', creature: id, magic: { caster, hovers, ...form.values } });
  }
</script>

<FormSheet title="Magic holds {creature.name} up" {form} onclose={close} onsubmit={save}>
  <Who
    label="Who concentrates on it"
    among={[{ id, name: 'Itself' }, ...others]}
    none="Nobody"
    bind:chosen={caster}
  />
  {#if caster === null}<Who
      label="It flies by"
      among={items}
      bind:chosen={() => item.id, choose}
    />{/if}
  <Stepper field={form.fields.speed} steps={[-10, 10]} />
  {#if magic}
    <button
      type="button"
      onclick={() => act({ type: 'endEffect', creature: id, name: MAGIC_FLIGHT })}
    >
      End the magic
    </button>
  {/if}
</FormSheet>
