<script lang="ts">
  import {
    initiativeLines,
    nextToRoll,
    rollInitiative,
    withCrowds,
  } from '$lib/battle/turns/initiative';
  import { LAIR, lairChoices } from '$lib/battle/turns/lair';
  import { ties } from '$lib/battle/turns/ties';
  import { LIMITS } from '$lib/core/limits';
  import { rollD20 } from '$lib/rules/d20';
  import { formatNumber } from '$lib/core/words';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import Fold from '$lib/ui/Fold.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { number, optional } from '$lib/core/params';
  import { session } from '$lib/app/session.svelte';

  const lines = initiativeLines(session.battle);
  const form = new Form(
    Object.fromEntries(
      lines.map(({ id, name, score }) => [
        id,
        optional(number(name, 0, { min: -LIMITS.number }), score),
      ]),
    ),
  );

  // Those who share a crowd's score are not tied with it.
  const tied = $derived(
    ties(lines.map(({ id, name }) => ({ id, name, score: form.values[id] ?? null }))),
  );

  const owners = lairChoices(session.battle);
  let lair = $state(session.battle.scene.lair);

  const save = (): void =>
    act({ type: 'setInitiative', scores: withCrowds(lines, form.values), lair });

  const toRoll = $derived(nextToRoll(lines, form.values));
  const mixed = lines.some(({ party }) => party) && lines.some(({ party }) => !party);
  const whom = $derived(!mixed ? 'blanks' : toRoll[0]?.party === false ? 'monsters' : 'party');

  function roll(): void {
    const rolled = rollInitiative(toRoll, () => rollD20(Math.random));
    for (const [id, score] of Object.entries(rolled)) form.fields[id]?.set(score);
  }
</script>

<FormSheet title="Initiative" {form} onclose={close} onsubmit={save}>
  <div class="wrap">
    <button type="button" style:flex="1 1 auto" disabled={toRoll.length === 0} onclick={roll}>
      <Icon path={ICONS.dice} /> Roll the {whom}
    </button>
    <button
      type="button"
      onclick={() => Object.values(form.fields).forEach((field) => field.set(null))}
    >
      Clear all
    </button>
  </div>
  <div class="columns scores">
    {#each lines as { id, leader } (id)}
      <TextField
        field={form.fields[id]!}
        placeholder={leader ? `With ${leader.name}` : undefined}
      />
    {/each}
  </div>
  {#each tied as tie (tie.score)}
    <div class="wrap" role="group" aria-label="Tied at {formatNumber(tie.score)}">
      <span class="hint">Tied at {formatNumber(tie.score)}</span>
      {#each tie.tied as { id, name } (id)}
        <button type="button" onclick={() => form.fields[id]?.set(tie.first)}>{name} first</button>
      {/each}
    </div>
  {/each}
  {#if owners.length > 0}
    <Fold
      title="A lair’s turn, on {LAIR.initiative}{lair
        ? `: ${session.battle.creatures[lair]?.name}`
        : ''}"
    >
      <Who label="Whose lair" among={owners} none="No lair" bind:chosen={lair} />
    </Fold>
  {/if}
  <p class="hint">Those left blank go last, in the order that they were added.</p>
</FormSheet>

<style>
  .scores {
    align-items: end;
  }
</style>
