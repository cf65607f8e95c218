<script lang="ts">
  import { untrack } from 'svelte';
  import { defensesOf, oneTotalWillDo } from '$lib/battle/combat/dealing';
  import { certain } from '$lib/battle/combat/inflict';
  import { saveOfFeature, saveOutcome, type SaveTarget } from '$lib/battle/combat/save';
  import { spellDcOf } from '$lib/battle/combat/spell-dc';
  import type { Action } from '$lib/battle/decide';
  import type { Creature } from '$lib/battle/sky/creature';
  import type { HitSavePrompt } from '$lib/battle/sky/prompt';
  import { hpChange } from '$lib/battle/views/previews';
  import { describeInflicted, describeSave, targetsOf } from '$lib/battle/views/targets';
  import { plural } from '$lib/core/words';
  import { isSpell } from '$lib/creatures/features/describe';
  import type { ReadFeature } from '$lib/creatures/features/reading';
  import { rollD20s } from '$lib/rules/d20';
  import Fold from '$lib/ui/Fold.svelte';
  import { gradual } from '$lib/ui/gradual.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import Chips from './Chips.svelte';
  import { DamageInput } from './damage-input.svelte';
  import DamageBoxes from './DamageBoxes.svelte';
  import { toggled } from './options';
  import SaveOverrides from './SaveOverrides.svelte';
  import SaveRow from './SaveRow.svelte';
  import { Spell } from './spell.svelte';
  import SpellFields from './SpellFields.svelte';
  import SpellFold from './SpellFold.svelte';

  /** A breath, the save that a hit calls for or, with neither, a spell that the GM describes. */
  interface Props {
    creature: Creature;
    feature?: ReadFeature;
    prompt?: HitSavePrompt;
  }
  let { creature, feature, prompt }: Props = $props();

  let spell = $state.raw(untrack(() => new Spell(spellDcOf(session.battle, creature))));
  const key = $derived(feature?.key ?? prompt?.feature);
  const save = $derived((key && saveOfFeature(session.battle, creature, key)) || spell.save);
  const among = $derived(
    prompt
      ? [session.battle.creatures[prompt.creature]!]
      : [...targetsOf(session.battle, creature), ...(key ? [] : [creature])],
  );

  const shown = gradual(() => among, 7);

  let marks = $state.raw<Record<string, SaveTarget | undefined>>(
    untrack(() => (prompt ? { [prompt.creature]: { id: prompt.creature } } : {})),
  );
  const mark = (id: string, target?: SaveTarget): void => void (marks = { ...marks, [id]: target });
  const targets = $derived(among.flatMap(({ id }) => marks[id] ?? []));
  const undecided = $derived(
    targets.filter((one) => saveOutcome(session.battle, save, one).saved === null),
  );
  const rollable = $derived(undecided.filter((one) => saveOutcome(session.battle, save, one).test));
  let conditions = $state.raw(untrack(() => certain(save.conditions, save.when)));

  const defenses = $derived(
    targets.map(({ id, resisting }) =>
      defensesOf(session.battle, session.battle.creatures[id]!, resisting),
    ),
  );
  const damage = new DamageInput(
    () => save.damage,
    () => oneTotalWillDo(save.damage, defenses),
  );

  const order = (targets: SaveTarget[]): Action => ({
    type: 'callSave',
    creature: creature.id,
    cause: prompt ? { prompt: prompt.id } : key ? { feature: key } : { spell: save },
    damage: damage.rolled ?? [],
    ...{ targets, conditions },
  });
  const decided = $derived(targets.filter((one) => !undecided.includes(one)));
  const after = $derived(decided.length > 0 ? session.preview(order(decided)) : undefined);
  const ready = $derived(after?.ok === true && undecided.length === 0 && !spell.dc.problem);
  const previewOf = (id: string): string =>
    after?.ok && save.damage.length > 0 && decided.some((one) => one.id === id)
      ? hpChange(session.battle, after.value.battle, id)
      : '';

  function rollSaves(): void {
    for (const one of [...rollable]) mark(one.id, { ...one, ...rollD20s(Math.random) });
  }

  function commit(): void {
    if (!ready) return;
    act(order(targets));
  }

  const advice = $derived.by(() => {
    if (targets.length === 0) return 'Mark Fails or Saves, or tap a name for Aloft to roll.';
    if (rollable.length === undecided.length) return '';
    return save.dc === null
      ? 'Give the DC, for Aloft to roll.'
      : 'Mark those whose bonus is not known.';
  });
</script>

<Sheet title={key ? save.name : `${creature.name}’s spell`} panel tall onclose={close}>
  {#if key}
    <p class="hint">
      {describeSave(save, session.table.units)}{save.when ? ` · ${save.when}` : ''}
    </p>
    {#if isSpell(feature)}<SpellFold {creature} spell={feature} />{/if}
  {:else}
    <SpellFields bind:spell />
  {/if}
  <div>
    {#each shown() as one (one.id)}
      <SaveRow
        creature={one}
        user={creature}
        {save}
        target={marks[one.id]}
        preview={previewOf(one.id)}
        onchange={(target) => mark(one.id, target)}
      />
    {/each}
  </div>
  <Chips
    chips={save.conditions.map((inflicted, at) => ({
      name: describeInflicted(inflicted),
      on: conditions.includes(at),
      toggle: () => (conditions = toggled(conditions, at)),
    }))}
  />
  {#if targets.length > 0}
    <Fold title="Advantage and resistance">
      {#each targets as target (target.id)}
        <SaveOverrides
          {target}
          edge={target.edge ?? saveOutcome(session.battle, save, target).edge}
          onchange={(changed) => mark(target.id, changed)}
        />
      {/each}
    </Fold>
  {/if}
  {#if feature?.text}<p class="hint">{feature.text}</p>{/if}

  {#snippet footer()}
    {#if save.damage.length > 0}
      <DamageBoxes input={damage} onenter={commit}>
        {#if damage.hasDice}
          <button onclick={() => damage.roll()}>Roll</button>
          <button onclick={() => damage.average()}>Average</button>
        {/if}
      </DamageBoxes>
    {/if}
    <p class="hint advice" aria-live="polite">{advice}</p>
    <div class="commit">
      <button disabled={rollable.length === 0} onclick={rollSaves}>Roll the saves</button>
      <button class="primary" data-tone="bad" disabled={!ready} onclick={commit}>
        {save.damage.length > 0 ? 'Damage' : 'Apply to'}
        {plural(targets.length, 'target')}
      </button>
    </div>
  {/snippet}
</Sheet>

<style>
  .advice {
    min-height: 1lh;
  }
  .commit {
    display: grid;
    grid-template-columns: 2fr 3fr;
    gap: 8px;
  }
  .commit button {
    padding-inline: 6px;
  }
</style>
