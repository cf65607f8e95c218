<script lang="ts">
  import { isShip, turnOrder } from '$lib/battle/lookup';
  import { modifier } from '$lib/creatures/numbers';
  import { rollD20 } from '$lib/rules/odds';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import {
    act,
    bonus,
    close,
    Form,
    FormSheet,
    optional,
    session,
    TextField,
  } from '../../sheets/kit';

  const everyone = turnOrder(session.battle);
  const form = new Form(
    Object.fromEntries(
      everyone.map(({ id, name, initiative }) => [id, optional(bonus(name), initiative)]),
    ),
  );

  /** A d20 and Dexterity, where that is known. Scores that have been typed are left alone. */
  function rollBlanks(): void {
    for (const one of everyone) {
      const dexterity = isShip(one) ? 0 : (modifier(one.stats, 'dex') ?? 0);
      const field = form.fields[one.id];
      if (field?.value === null) field.set(rollD20('normal', Math.random) + dexterity);
    }
  }
</script>

<FormSheet
  title="Initiative"
  {form}
  onclose={close}
  onsubmit={() => act({ type: 'setInitiative', scores: form.values })}
>
  <div class="columns">
    <button type="button" onclick={rollBlanks}><Icon path={ICONS.dice} /> Roll the blanks</button>
    <button
      type="button"
      onclick={() => Object.values(form.fields).forEach((field) => field.set(null))}
    >
      Clear all
    </button>
  </div>
  <div class="columns scores">
    {#each Object.entries(form.fields) as [id, field] (id)}<TextField {field} />{/each}
  </div>
  <p class="hint">Those left blank go last, in the order that they were added.</p>
</FormSheet>

<style>
  .scores {
    align-items: end;
  }
</style>
