<script lang="ts">
  import { TYPICAL } from '$lib/rules/sizes';
  import { toShown } from '$lib/rules/units';
  import { formatNumber } from '$lib/rules/words';
  import { settings } from '$lib/settings/current.svelte';
  import { Choice, TextField } from '$lib/ui/calculator';
  import type { Fields } from '$lib/ui/fields/field.svelte';
  import type { CARRY_PARAMS } from './carrying';

  let { f }: { f: Fields<typeof CARRY_PARAMS> } = $props();

  const typical = $derived(toShown(TYPICAL[f.targetSize.value].weight, 'weight', settings.units));
</script>

<div class="columns" style:--least="5.5rem">
  <TextField field={f.strength} />
  <TextField field={f.speed} />
  <TextField field={f.gear} />
</div>
<TextField
  field={f.targetWeight}
  placeholder={formatNumber(typical)}
  hint={f.targetWeight.value === null ? 'assumed from its size' : undefined}
/>
<Choice field={f.size} />
<Choice field={f.targetSize} />
