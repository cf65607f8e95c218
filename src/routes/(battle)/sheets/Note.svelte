<script lang="ts">
  import { untrack } from 'svelte';
  import { noteKey } from '$lib/battle/lookup';
  import { gaugeName } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { LIMITS } from '$lib/rules/limits';
  import { LIFT_PARTS, type Subsystem } from '$lib/rules/ships/subsystems';
  import { act, close, Form, FormSheet, Menu, optional, session, text, TextField } from './kit';

  let {
    ship,
    flyer,
    system = null,
  }: { ship?: Ship; flyer?: Flyer; system?: Subsystem | null } = $props();

  const { id, name } = $derived((ship ?? flyer)!);
  const form = untrack(
    () =>
      new Form(
        { note: optional(text(system ? 'What was hit' : 'Note', '', LIMITS.note)) },
        { note: session.battle.notes[noteKey(id, system)] },
      ),
  );

  function save(...added: string[]): void {
    if (form.problem) return;
    act({ type: 'note', id, system, text: [form.values.note ?? [], added].flat().join(', ') });
  }
</script>

<FormSheet
  title={`${name}: ${ship && system ? gaugeName(ship, system) : 'Note'}`}
  {form}
  onclose={close}
  onsubmit={save}
>
  {#if system === 'lift' && !ship?.vessel.surface}
    <Menu items={LIFT_PARTS.map((name) => ({ name, run: () => save(name) }))} />
  {/if}
  <TextField field={form.fields.note} lines={system ? 2 : 6} />
</FormSheet>
