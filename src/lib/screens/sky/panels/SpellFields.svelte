<script lang="ts">
  import { capital } from '$lib/core/words';
  import { ABILITIES } from '$lib/rules/abilities';
  import { DAMAGE_TYPES } from '$lib/rules/damage-types';
  import Select from '$lib/ui/fields/Select.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import type { Spell } from './spell.svelte';

  let { spell = $bindable() }: { spell: Spell } = $props();

  const named = <T extends string>(value: T): { value: T; name: string } => ({
    value,
    name: capital(value),
  });
  const SUCCESS = [
    { value: true, name: 'Half' },
    { value: false, name: 'None' },
  ];
</script>

<div class="columns" style:--least="4.5rem" style:gap="4px">
  <Select label="Save" options={ABILITIES.map(named)} bind:value={spell.ability} />
  <TextField field={spell.dc} />
  <Select
    label="Type"
    options={[{ value: null, name: 'Any' }, ...DAMAGE_TYPES.map(named)]}
    bind:value={spell.type}
  />
  <Select label="On a save" options={SUCCESS} bind:value={spell.half} />
</div>
