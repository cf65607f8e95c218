<script lang="ts">
  import { LEGENDARY_RESISTANCE, usesLeft } from '$lib/battle/combat/counters';
  import { firstSave } from '$lib/battle/effects/first-saves';
  import type { ReadyMade } from '$lib/battle/effects/ready-made';
  import type { Creature } from '$lib/battle/sky/creature';
  import { describeFirstSave } from '$lib/battle/views/choices';
  import { rollD20s } from '$lib/rules/d20';
  import type { Field } from '$lib/ui/fields/field.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { session } from '$lib/app/session.svelte';
  import Chips from './Chips.svelte';
  import { toggled } from './options';

  /** The saves against an effect as it is cast. A GM who rolls at the table can pass them by. */
  interface Props {
    effect: ReadyMade;
    targets: Creature[];
    dc: Field<number | null>;
    saves: Record<string, number[]>;
    legendary: string[];
  }
  let { effect, targets, dc, saves = $bindable(), legendary = $bindable() }: Props = $props();

  const lines = $derived(
    targets.flatMap((target) => {
      const save = firstSave(session.battle, target, effect, dc.value, saves[target.id]);
      return save ? { target, save } : [];
    }),
  );
  const rollable = $derived(lines.filter(({ save }) => save.test));
  const resisters = $derived(
    lines.filter(
      ({ target, save }) =>
        !save.roll?.succeeds && usesLeft(session.battle, target, LEGENDARY_RESISTANCE) > 0,
    ),
  );

  function roll(): void {
    saves = Object.fromEntries(
      rollable.map(({ target }) => [target.id, rollD20s(Math.random).faces]),
    );
  }
</script>

<div class="columns" style:align-items="end">
  <TextField field={dc} placeholder={`${effect.save?.dc ?? 'Optional'}`} />
  {#if effect.resisted}
    <button disabled={rollable.length === 0} onclick={roll}>Roll the saves</button>
  {/if}
</div>
{#if effect.resisted}
  {const ability = $derived(effect.resisted)}
  <p aria-live="polite">
    {lines.map(({ target, save }) => describeFirstSave(target, ability, save)).join(' · ')}
    <small>Unless Aloft rolls, Apply means that the save was failed.</small>
  </p>
{/if}
<Chips
  chips={resisters.map(({ target: { id, name } }) => ({
    name: `Legendary Resistance: ${name}`,
    on: legendary.includes(id),
    toggle: () => (legendary = toggled(legendary, id)),
  }))}
/>

<style>
  small {
    display: block;
  }
</style>
