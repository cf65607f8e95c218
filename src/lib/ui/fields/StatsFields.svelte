<script lang="ts">
  import { ABILITIES } from '$lib/creatures/creature';
  import { TYPICAL } from '$lib/rules/sizes';
  import { settings } from '$lib/settings/current.svelte';
  import Check from './Check.svelte';
  import Choice from './Choice.svelte';
  import type { Fields } from './field.svelte';
  import More from './More.svelte';
  import type { STATS_PARAMS } from './stats-form';
  import TextField from './TextField.svelte';

  let { f }: { f: Fields<typeof STATS_PARAMS> } = $props();
</script>

<Choice field={f.size} />
<div class="columns" style:--least="max(5.5rem, 30%)" style:align-items="end">
  <TextField field={f.fly} />
  {#each [f.walk, f.hp, f.ac, f.athletics, f.acrobatics, f.proficiency] as field (field)}
    <TextField {field} />
  {/each}
  {#each ['height', 'weight'] as const as measure (measure)}
    <TextField
      field={f[measure]}
      hint={f[measure].value === null ? 'assumed' : undefined}
      placeholder={f[measure].param.show?.(TYPICAL[f.size.value][measure], settings.units)}
    />
  {/each}
  <TextField field={f.gear} />
  {#each ABILITIES as ability (ability)}<TextField field={f[ability]} />{/each}
</div>
<div class="columns">
  <Check field={f.hover} />
  <Check field={f.ignoresWind} />
</div>
<More title="Dragon age and immunities" fields={[f.age, f.immunities]}>
  <Choice field={f.age} none="None" />
  <Choice field={f.immunities} />
</More>
