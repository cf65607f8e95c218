<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action } from '$lib/battle/decide';
  import type { Ship } from '$lib/battle/ships/ship';
  import { gaugeName } from '$lib/battle/ships/status';
  import { newVesselHp } from '$lib/battle/views/ship-previews';
  import { vesselGauge } from '$lib/rules/ships/damage';
  import { newMaximums, type Maximums } from '$lib/rules/ships/refit';
  import { bySubsystem, SUBSYSTEMS } from '$lib/rules/ships/subsystems';
  import { formatNumber } from '$lib/core/words';
  import { VESSEL_PARAMS } from '$lib/ui/fields/vessel-form';
  import { IDENTITY_PARAMS } from '$lib/screens/battle/sheets/identity';
  import IdentityFields from '$lib/screens/battle/sheets/IdentityFields.svelte';
  import Check from '$lib/ui/fields/Check.svelte';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import More from '$lib/ui/fields/More.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { count, optional } from '$lib/core/params';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';

  let { ship }: { ship: Ship } = $props();

  const form = untrack(() => {
    const own = bySubsystem((system) => optional(count(gaugeName(ship, system), 0, { min: 1 })));
    const { name, side, hidden } = ship;
    return new Form(
      { ...IDENTITY_PARAMS, ...VESSEL_PARAMS, ...own },
      { ...ship.vessel, name, side, hidden, hp: vesselGauge(ship).max },
    );
  });
  const f = form.fields;
  const maximums = $derived(
    newMaximums(
      ship,
      f.hp.value,
      bySubsystem((system) => f[system].value),
    ),
  );

  function edit(maximums: Maximums): Action {
    const { name, side, hidden, ac, topSpeed, broadside, tender } = form.values;
    const vessel = { ac, topSpeed, broadside, tender };
    return { type: 'editShip', ship: ship.id, identity: { name, side, hidden }, vessel, maximums };
  }

  const outcome = $derived(maximums.ok ? session.preview(edit(maximums.value)) : maximums);
  const problem = $derived(outcome?.ok === false ? outcome.problem : null);
  const after = $derived(outcome?.ok ? outcome.value.battle : session.battle);
</script>

<FormSheet
  title="Edit {ship.name}"
  {form}
  failure={problem}
  onclose={close}
  onsubmit={() => maximums.ok && !problem && act(edit(maximums.value))}
>
  <IdentityFields {f} />
  <div class="columns">
    <TextField field={f.ac} />
    <TextField field={f.hp} hint={newVesselHp(ship, after)} />
    <TextField field={f.topSpeed} />
    <TextField field={f.broadside} />
  </div>
  <Check field={f.tender} />
  <More title="Subsystem maximums" fields={SUBSYSTEMS.map((system) => f[system])}>
    <div class="columns" style:--least="5.5rem">
      {#each SUBSYSTEMS as system (system)}<TextField
          field={f[system]}
          placeholder={formatNumber((after.ships[ship.id] ?? ship).systems[system].max)}
        />{/each}
    </div>
    <p class="hint">The vessel’s maximum is their sum. Empty ones share out a new Vessel HP.</p>
  </More>
</FormSheet>
