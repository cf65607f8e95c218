<script lang="ts">
  import { ABILITIES } from '$lib/rules/abilities';
  import { TYPICAL } from '$lib/rules/sizes';
  import { isWalker } from '$lib/rules/stats';
  import { getDisplay } from '../display';
  import Check from './Check.svelte';
  import Choice from './Choice.svelte';
  import type { Fields } from './field.svelte';
  import More from './More.svelte';
  import type { STATS_PARAMS } from './stats-form';
  import TextField from './TextField.svelte';

  interface Props {
    f: Fields<typeof STATS_PARAMS>;
    /** Whether it is a walker, where more than its speeds decides that. */
    walks?: boolean;
  }
  let { f, walks }: Props = $props();

  const display = getDisplay();

  const walker = $derived(
    walks ?? isWalker({ walk: f.walk.value, fly: f.fly.value, hover: f.hover.value }),
  );
</script>

<Choice field={f.size} />
<div class="columns numbers">
  <TextField field={f.fly} placeholder={walker ? 'None' : '?'} />
  <TextField field={f.walk} />
  <TextField field={f.hp} />
</div>
<p class="hint">
  {#if f.fly.value !== null}
    A Fly speed of 0 makes a walker. Any other number that is left blank stays missing.
  {:else if walker}
    With Fly speed blank it is a walker, and cannot fly. Any other blank number stays missing.
  {:else}
    With Fly speed blank it flies, at a speed not given. Type 0 to make it a walker.
  {/if}
</p>
<div class="columns numbers">
  {#each [f.ac, f.athletics, f.acrobatics, f.proficiency] as field (field)}
    <TextField {field} />
  {/each}
  {#each ['height', 'weight'] as const as measure (measure)}
    <TextField
      field={f[measure]}
      hint={f[measure].value === null ? 'assumed' : undefined}
      placeholder={f[measure].param.show?.(TYPICAL[f.size.value][measure], display.units)}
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

<style>
  .numbers {
    --least: max(5.5rem, 30%);
    align-items: end;
  }
  /* It keeps its room as its words change, so that no field moves. */
  p {
    min-height: 2lh;
    margin-block: -6px -2px;
  }
</style>
