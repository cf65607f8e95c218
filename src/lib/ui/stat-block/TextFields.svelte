<!-- All of a stat block that is not in `StatsFields`, folded away until it is wanted. -->
<script lang="ts">
  import { signed } from '$lib/core/words';
  import { SECTIONS } from '$lib/creatures/block-text';
  import { readDefenseLine } from '$lib/creatures/features/defenses';
  import { describeDefenses } from '$lib/creatures/features/describe';
  import { ABILITIES, abilityModifier, type Ability } from '$lib/rules/abilities';
  import { getDisplay } from '../display';
  import Check from '../fields/Check.svelte';
  import type { Field, Fields } from '../fields/field.svelte';
  import More from '../fields/More.svelte';
  import TextField from '../fields/TextField.svelte';
  import { evasionIn } from './evasion';
  import FeatureFields from './FeatureFields.svelte';
  import { saveField, type TEXT_PARAMS } from './text-form';

  let { f }: { f: Fields<typeof TEXT_PARAMS> & Record<Ability, Field<number | null>> } = $props();

  const display = getDisplay();

  const saves = $derived(ABILITIES.map((ability) => f[saveField(ability)]));
  const defenses = $derived([f.resistances, f.damageImmunities, f.vulnerabilities]);
  const lines = $derived([f.type, f.speeds, f.skills, f.senses, f.languages]);
  const short: Field<unknown>[] = $derived([f.armor, f.hitDice, f.challenge, f.legendaryUses]);
  const sections = $derived(SECTIONS.map((section) => f[section]));

  /** What a blank bonus comes to. */
  function usual(ability: Ability): string | undefined {
    const score = f[ability].value;
    return score === null ? undefined : signed(abilityModifier(score));
  }
</script>

{const first = $derived([...saves, f.initiative, ...defenses])}
<More title="Saves, resistances and initiative" fields={first} quiet={first}>
  <div class="columns numbers">
    {#each ABILITIES as ability (ability)}
      <TextField field={f[saveField(ability)]} placeholder={usual(ability)} />
    {/each}
  </div>
  <div class="columns">
    <TextField field={f.initiative} placeholder={usual('dex')} />
    <Check field={evasionIn(f.traits, display.units)} />
  </div>
  {#each defenses as field (field)}
    <div>
      <TextField {field} />
      <p class="hint">{field.value && describeDefenses(readDefenseLine(field.value))}</p>
    </div>
  {/each}
</More>
<More title="Traits and actions" fields={sections} quiet={sections}>
  <FeatureFields {f} />
</More>
{const last = $derived([...lines, ...short])}
<More title="Senses, skills and other lines" fields={last} quiet={last}>
  {#each lines as field (field)}
    <TextField {field} lines={field === f.skills || field === f.senses ? 2 : undefined} />
  {/each}
  <div class="columns">
    {#each short as field (field)}<TextField {field} />{/each}
  </div>
</More>

<style>
  .columns {
    align-items: end;
  }
  .numbers {
    --least: max(5.5rem, 30%);
  }
  /* It keeps its room while it is empty, so that no field moves. */
  p {
    min-height: 1lh;
    margin-block: 2px -8px;
  }
</style>
