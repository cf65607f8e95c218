<script lang="ts">
  import { onMount } from 'svelte';
  import { GRAPPLE } from '$lib/rules/calculators/grapple';
  import { FLYER_ROLLS, TARGET_ROLLS, type Stage } from '$lib/rules/grapple-rolls';
  import { Calculator, Check, Choice, Inputs, Stepper, TextField } from '$lib/screens/calculator';
  import type { Field } from '$lib/ui/fields/field.svelte';
  import { Late } from '$lib/ui/late.svelte';
  import CarryFields from '../CarryFields.svelte';
  import PassengerButton from '../PassengerButton.svelte';
  import RareFields from '../RareFields.svelte';
  import { ROLES, inputsAt, type InputName } from './steps';
  import Trail from './Trail.svelte';

  const targetSize = {
    ...GRAPPLE.params.targetSize,
    get label(): string {
      return `${roles[1]}’s size`;
    },
  };
  const inputs = new Inputs({ ...GRAPPLE, params: { ...GRAPPLE.params, targetSize } });
  const f = inputs.fields;
  const roles: [string, string] = $derived(ROLES[f.stage.value]);

  const needed: Field<unknown>[] = $derived(inputsAt(inputs.values).map((name) => f[name]));
  const shows = (field: Field<unknown>): boolean =>
    needed.includes(field) || inputs.needsMending(field);
  const shown = <N extends InputName>(names: readonly N[]): (typeof f)[N][] =>
    names.map((name) => f[name]).filter(shows);

  const checks = $derived(shown(['flying', 'onHit', 'targetFlies']));
  // Strength stands with the rolls where it sets the DC, and otherwise with the load.
  const withLoad = (field: Field<unknown>): boolean =>
    field === f.strength && !needed.includes(f.proficiency);
  const sides = $derived([
    shown(FLYER_ROLLS).filter((field) => !withLoad(field)),
    shown(TARGET_ROLLS),
  ]);

  // The answer does not wait for what may follow it, for which room is kept.
  const next = new Late(() => import('./Outcomes.svelte'));
  onMount(() => void next.load());

  const goTo = (stage: Stage): void => inputs.step({ stage, edge: 'normal' });
</script>

<Calculator title="Grapple" {inputs} pictureHeight={4.5}>
  {#snippet lead()}
    <Trail
      stage={inputs.ready && !f.stage.problem ? f.stage.value : null}
      disabled={!inputs.ready}
      onstage={goTo}
    />
  {/snippet}
  {#snippet picture({ value: outcomes, ...given })}
    {#if next.module}
      <next.module.default {outcomes} {given} table={inputs.table} onstage={goTo} />
    {/if}
  {/snippet}

  {#if f.stage.problem}<Choice field={f.stage} />{/if}
  {#if checks.length > 0}
    <div class="columns">
      {#each checks as field (field)}<Check {field} />{/each}
    </div>
  {/if}
  {#if sides.flat().length > 0}
    <div class="sides">
      {#each sides as fields, side (side)}
        {#if fields.length > 0}
          <fieldset style:--fields={fields.length}>
            <legend class="caption">{roles[side]}</legend>
            <div class="columns" style:--least="4.25rem">
              {#each fields as field (field)}<TextField {field} />{/each}
            </div>
          </fieldset>
        {/if}
      {/each}
    </div>
  {/if}
  <CarryFields {f} shows={(field) => shows(field) && !sides.flat().some((each) => each === field)}>
    <PassengerButton
      name={f.targetName.value}
      who={roles[1].toLowerCase()}
      onpick={(creature) => inputs.pickPassenger(creature)}
    />
  </CarryFields>
  {#if shows(f.height)}<Stepper field={f.height} />{/if}
  <RareFields
    title="More options"
    checks={shown(['willing', 'immune', 'petrified', 'loaded', 'ignoresWind'])}
    numbers={shown(['others'])}
    choices={[...shown(['edge', 'wind']), f.edition]}
    quiet={f.ignoresWind}
  />
</Calculator>

<style>
  .sides {
    display: flex;
    flex-wrap: wrap;
    gap: 12px 20px;
  }
  fieldset {
    flex: var(--fields) 1 calc(var(--fields) * 4.75rem);
  }
  legend {
    color: var(--text);
  }
</style>
