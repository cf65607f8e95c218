<script lang="ts">
  import { untrack } from 'svelte';
  import { gaugeName } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import { vesselGauge } from '$lib/rules/ships/damage';
  import { bySubsystem, shares, SUBSYSTEMS } from '$lib/rules/ships/subsystems';
  import { VESSEL_PARAMS } from '$lib/ui/fields/vessel-form';
  import { IDENTITY_PARAMS } from '../../sheets/identity';
  import IdentityFields from '../../sheets/IdentityFields.svelte';
  import {
    act,
    Check,
    close,
    count,
    Form,
    FormSheet,
    More,
    optional,
    TextField,
  } from '../../sheets/kit';

  let { ship }: { ship: Ship } = $props();

  const form = untrack(() => {
    const hp = vesselGauge(ship).max;
    const usual = shares(hp);
    const custom = SUBSYSTEMS.some((system) => ship.systems[system].max !== usual[system]);
    const own = bySubsystem((system) => optional(count(gaugeName(ship, system), 0, { min: 1 })));
    const given = bySubsystem((system) => (custom ? ship.systems[system].max : null));
    const { name, side, hidden } = ship;
    return new Form(
      { ...IDENTITY_PARAMS, ...VESSEL_PARAMS, ...own },
      { ...ship.vessel, name, side, hidden, hp, ...given },
    );
  });
  const f = form.fields;
  const usual = $derived(shares(f.hp.value));

  function save(): void {
    const { name, side, hidden, ac, topSpeed, broadside, tender } = form.values;
    const maximums = bySubsystem((system) => f[system].value ?? usual[system]);
    act({
      type: 'editShip',
      ship: ship.id,
      identity: { name, side, hidden },
      vessel: { ac, topSpeed, broadside, tender },
      maximums,
    });
  }
</script>

<FormSheet title="Edit {ship.name}" {form} onclose={close} onsubmit={save}>
  <IdentityFields {f} />
  <div class="columns">
    {#each [f.ac, f.hp, f.topSpeed] as field (field)}<TextField {field} />{/each}
    <TextField field={f.broadside} />
  </div>
  <Check field={f.tender} />
  <More title="Subsystem maximums" fields={SUBSYSTEMS.map((system) => f[system])}>
    <div class="columns" style:--least="5.5rem">
      {#each SUBSYSTEMS as system (system)}<TextField
          field={f[system]}
          placeholder={String(usual[system])}
        />{/each}
    </div>
    <p class="hint">Empty ones take their usual share. The vessel’s maximum is then their sum.</p>
  </More>
</FormSheet>
