<script lang="ts">
  import { untrack } from 'svelte';
  import { combatants, isShip } from '$lib/battle/lookup';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import type { Roll } from '$lib/rules/dice';
  import { drop } from '$lib/rules/drop';
  import { tidy } from '$lib/rules/units';
  import {
    act,
    Alert,
    Check,
    close,
    feet,
    flag,
    Form,
    Keypad,
    logged,
    session,
    Sheet,
    Who,
    Working,
  } from '../../sheets/kit';
  import { hpPreview } from './hp-preview';

  let { flyer }: { flyer: Flyer } = $props();

  const form = new Form({ critical: flag('Critical hit') });
  const below = $derived(
    combatants(session.battle)
      .filter(({ altitude }) => altitude < flyer.altitude)
      .sort((a, b) => b.altitude - a.altitude),
  );
  let targetId = $state(untrack(() => below[0]?.id ?? null));
  const target = $derived(below.find(({ id }) => id === targetId));
  const height = $derived(tidy(flyer.altitude - (target?.altitude ?? 0)));
  const ruling = $derived(drop({ height, ...form.values }, session.table));

  function commit(amount: number | null, roll: Roll | null): void {
    if (target)
      act(
        { type: 'dropObject', flyer: flyer.id, target: target.id, amount },
        logged(ruling.value.dice, roll),
      );
  }
</script>

<Sheet title="{flyer.name} drops an object" onclose={close}>
  <Alert title="{feet(height)}: {ruling.headline}." text={ruling.detail} tone={ruling.tone} />
  {#if target}
    <Who label="On" among={below} bind:chosen={targetId} />
    <div class="columns">
      <Check field={form.fields.critical} />
      <button onclick={() => commit(null, null)}>Miss</button>
    </div>
    <Keypad
      label="Total of {ruling.headline}"
      dice={ruling.value.dice}
      keys={[
        {
          name: 'Damage',
          tone: 'bad',
          preview: (amount) => (isShip(target) ? '' : hpPreview(target, -amount)),
          commit,
        },
      ]}
    />
  {:else}
    <p class="hint">Nobody is below it.</p>
  {/if}
  <Working steps={ruling.working} />
</Sheet>
