<script lang="ts">
  import { untrack } from 'svelte';
  import { spellDcOf } from '$lib/battle/combat/spell-dc';
  import type { Action } from '$lib/battle/decide';
  import { findReadyMade } from '$lib/battle/effects/ready-made';
  import { asAdded } from '$lib/battle/lookup';
  import { isDead, type Creature } from '$lib/battle/sky/creature';
  import { isImmuneTo, likelyCaster } from '$lib/battle/views/choices';
  import { count, flag, optional, text } from '$lib/core/params';
  import type { ReadSpell } from '$lib/creatures/features/reading';
  import { BASES } from '$lib/rules/ruling';
  import Check from '$lib/ui/fields/Check.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import Fold from '$lib/ui/Fold.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { DURATION_PARAMS, toDuration } from './duration-fields';
  import DurationFields from './DurationFields.svelte';
  import FirstSaves from './FirstSaves.svelte';
  import SpellFold from './SpellFold.svelte';

  /** `creature` is its target or, with `casts`, its caster. With no `name`, the GM types one. */
  interface Props {
    creature: Creature;
    name?: string;
    casts?: boolean;
    /** The spell in the caster's stat block, which is paid for. */
    spell?: ReadSpell;
  }
  let { creature, name, casts = false, spell }: Props = $props();

  const A_MINUTE = 10;
  const known = untrack(() => (name ? findReadyMade(name, session.table.edition) : undefined));
  let by = $state(
    untrack(() => (casts ? creature.id : likelyCaster(session.battle, creature, known))),
  );
  let targets = $state.raw(untrack(() => (casts ? [] : [creature.id])));
  let whose = $state(untrack(() => session.battle.scene.turn?.of ?? creature.id));
  const form = untrack(
    () =>
      new Form(
        {
          name: text('Name'),
          dc: optional(count('Save DC')),
          concentration: flag('Needs concentration'),
          ...DURATION_PARAMS,
        },
        {
          name,
          dc:
            known?.save?.dc ??
            spell?.dc ??
            spellDcOf(session.battle, session.battle.creatures[by ?? '']),
          rounds: A_MINUTE,
        },
      ),
  );
  const f = form.fields;

  const living = $derived(asAdded(session.battle.creatures).filter((one) => !isDead(one)));
  const among = $derived(
    living.map((one) => ({
      id: one.id,
      name: one.name + (isImmuneTo(session.battle, one, known) ? ' (immune)' : ''),
    })),
  );
  const insists = $derived(
    living.some((one) => targets.includes(one.id) && isImmuneTo(session.battle, one, known)),
  );
  const hasUser = $derived(
    known ? known.concentration || typeof known.lasts === 'string' : f.concentration.value,
  );
  let saves = $state.raw<Record<string, number[]>>({});
  let legendary = $state.raw<string[]>([]);

  const action: Action = $derived.by(() => {
    const { name, dc, concentration, ...duration } = form.values;
    const lasts = toDuration(duration, whose);
    return {
      type: 'addEffect',
      feature: spell?.key,
      ...{ name, targets, by, dc, saves, legendary, concentration, lasts },
    };
  });
  const after = $derived(f.name.value && targets.length > 0 ? session.preview(action) : undefined);

  function apply(): void {
    if (!form.check(session.table.units)) return;
    act(action);
  }

  function waste({ key: feature }: ReadSpell): void {
    const concentration = known?.concentration ? 'wasted' : undefined;
    act({ type: 'castSpell', creature: creature.id, feature, concentration });
  }
</script>

{#snippet onWhom()}<Who label="On" {among} bind:chosen={targets} />{/snippet}
{#snippet byWhom()}
  {#if hasUser}<Who label="By" among={living} none="Someone else" bind:chosen={by} />{/if}
{/snippet}

<Sheet
  title={name ?? (casts ? 'Another effect' : `An effect on ${creature.name}`)}
  panel
  tall
  onclose={close}
>
  {#if known}
    <p class="hint">{known.about} <i>{BASES[known.basis ?? 'srd']}</i></p>
  {:else}
    <TextField field={f.name} placeholder="Bless, Rage, Hunter’s mark" />
    <Check field={f.concentration} />
  {/if}
  {#if spell}<SpellFold {creature} {spell} />{/if}
  {#if !known}<DurationFields {f} bind:whose />{/if}
  {@render (casts ? onWhom : byWhom)()}
  {#if known?.save || known?.resisted}
    <FirstSaves
      effect={known}
      targets={living.filter(({ id }) => targets.includes(id))}
      dc={f.dc}
      bind:saves
      bind:legendary
    />
  {/if}
  {#if !casts}
    {#if isImmuneTo(session.battle, creature, known)}<p class="problem">
        {creature.name} is immune.
      </p>{/if}
    <Fold title="On others too">{@render onWhom()}</Fold>
  {/if}

  {#snippet footer()}
    <p class="outcome" aria-live="polite">
      {after && (after.ok ? after.value.text : after.problem)}
    </p>
    <div class="columns" style:align-items="stretch">
      {#if spell && known?.resisted}<button onclick={() => waste(spell)}>No effect</button>{/if}
      <button
        class="primary"
        disabled={targets.length === 0 || after?.ok === false}
        onclick={apply}
      >
        Apply{insists ? ' anyway' : ''}
      </button>
    </div>
  {/snippet}
</Sheet>

<style>
  .outcome {
    color: var(--amber);
    font-size: 0.9375rem;
  }
</style>
