<script lang="ts">
  import { untrack } from 'svelte';
  import { inOrder } from '$lib/battle/lookup';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import {
    act,
    close,
    Form,
    FormSheet,
    length,
    optional,
    session,
    Stepper,
    Who,
  } from '../../sheets/kit';

  let { flyer }: { flyer: Flyer } = $props();

  /** The speed that the SRD's fly spell gives. */
  const FLY_SPELL = 60;

  const { id, magic } = untrack(() => flyer);
  const form = new Form({
    speed: optional(length('Fly speed that it gives'), magic ? magic.speed : FLY_SPELL),
  });
  const others = inOrder(session.battle.flyers).filter((other) => other.id !== id);
  let caster = $state(magic ? magic.caster : id);
</script>

<FormSheet
  title="Magic holds {flyer.name} up"
  {form}
  onclose={close}
  onsubmit={() => act({ type: 'setMagic', flyer: id, magic: { caster, ...form.values } })}
>
  <Who
    label="Who concentrates on it"
    among={[{ id, name: 'Itself' }, ...others]}
    none="Nobody"
    bind:chosen={caster}
  />
  <Stepper field={form.fields.speed} steps={[-10, 10]} />
  {#if magic}
    <button type="button" onclick={() => act({ type: 'setMagic', flyer: id, magic: null })}>
      End the magic
    </button>
  {/if}
</FormSheet>
