<script module lang="ts">
  /** The last attack. One that goes on from it keeps its target, and is rolled if it was. */
  let last: (AttackMade & { turn: string; target: string; rolled: boolean }) | undefined;
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { planAttack } from '$lib/battle/combat/attack';
  import type { AttackOrder } from '$lib/battle/combat/attack-actions';
  import { defensesOf, oneTotalWillDo } from '$lib/battle/combat/dealing';
  import type { Action } from '$lib/battle/decide';
  import type { Creature } from '$lib/battle/sky/creature';
  import { multiattackOf, nextAttack, type AttackMade } from '$lib/battle/views/attack-run';
  import { hpChange } from '$lib/battle/views/previews';
  import {
    defensesAgainst,
    describeAttackRoll,
    describeDefense,
    describeEdge,
    describeHeight,
    targetsOf,
  } from '$lib/battle/views/targets';
  import { isSpell } from '$lib/creatures/features/describe';
  import type { Attack, ReadFeature } from '$lib/creatures/features/reading';
  import { rollD20s } from '$lib/rules/d20';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import AttackOptions from './AttackOptions.svelte';
  import AttackTargets from './AttackTargets.svelte';
  import { DamageInput } from './damage-input.svelte';
  import DamageBoxes from './DamageBoxes.svelte';
  import SpellFold from './SpellFold.svelte';
  import TargetName from './TargetName.svelte';

  interface Props {
    creature: Creature;
    feature: ReadFeature;
    attack: Attack;
  }
  let { creature: tapped, feature, attack }: Props = $props();

  const { scene } = session.battle;
  const turn = [session.row?.id, scene.round, scene.tick].join();
  const run = untrack(() =>
    nextAttack(session.battle, tapped, feature, last?.turn === turn ? last : undefined),
  );
  const kept = run.continues ? last : undefined;
  const creature = $derived(session.battle.creatures[run.attacker] ?? tapped);
  const multiattack = $derived(multiattackOf(session.battle, creature));

  let targetId = $state(kept?.target);
  let choices = $state.raw<Partial<AttackOrder>>({});
  const change = (more: Partial<AttackOrder>): void => void (choices = { ...choices, ...more });

  const target = $derived(targetsOf(session.battle, creature).find(({ id }) => id === targetId));
  const plan = $derived(target && planAttack(session.battle, creature, attack, target, choices));
  const parts = $derived(plan?.damage ?? []);
  const damage = new DamageInput(
    () => parts,
    () => !target || oneTotalWillDo(parts, [defensesOf(session.battle, target, choices.resisting)]),
  );
  const defenses = $derived(target ? defensesAgainst(session.battle, target, parts) : []);
  const resists = $derived(defenses.filter(({ when }) => when === null).map(describeDefense));

  const order = (more: Partial<AttackOrder> = {}): Action => ({
    ...choices,
    ...{ type: 'attack', creature: creature.id, feature: feature.key, target: targetId ?? '' },
    damage: damage.rolled ?? [],
    ...more,
  });
  const ready = $derived(plan?.hit === false || (plan?.hit === true && damage.rolled !== null));
  const after = $derived(ready && plan?.hit ? session.preview(order()) : undefined);

  /** Once the GM has said that it hits, only the damage is left to roll. */
  function roll(): void {
    if (!choices.hit) change({ ...rollD20s(Math.random), hit: undefined });
    damage.roll();
  }
  if (kept?.rolled) roll();

  /** To give damage is to say that it hits, unless a roll says otherwise. */
  const assumeHit = (): void => void (plan?.hit === null && change({ hit: true }));

  function commit(more: Partial<AttackOrder> = {}): void {
    last = {
      turn,
      target: targetId ?? '',
      rolled: choices.faces !== undefined,
      attacker: run.attacker,
      made: run.made + 1,
    };
    act(order(more));
  }
</script>

{#snippet footer()}
  {#if plan && target}
    <div class="results">
      <button aria-pressed={plan.hit === true} onclick={() => change({ hit: true })}>Hit</button>
      <button aria-pressed={plan.hit === false} onclick={() => commit({ hit: false })}>Miss</button>
      <button onclick={roll}><Icon path={ICONS.dice} />Roll</button>
      {#if damage.hasDice}
        <button onclick={() => (damage.average(), assumeHit())}>Average</button>
      {/if}
    </div>
    {#if parts.length > 0}
      <div class={['damage', { missed: plan.hit === false }]}>
        <DamageBoxes input={damage} digits ontype={assumeHit} onenter={() => ready && commit()} />
      </div>
    {/if}
    <div class="commit">
      <p aria-live="polite">
        {#if after}{after.ok
            ? hpChange(session.battle, after.value.battle, target.id)
            : after.problem}{/if}
      </p>
      <button
        class="primary"
        data-tone={plan.hit === false ? 'plain' : 'bad'}
        disabled={!ready}
        onclick={() => commit()}
      >
        {plan.hit === false ? 'Done' : parts.length > 0 ? 'Damage' : 'Apply'}
      </button>
    </div>
  {/if}
{/snippet}

<Sheet title={run.title} panel tall onclose={close} footer={target && footer}>
  {#if plan && target}
    <div>
      <button class="entry" onclick={() => (targetId = undefined)}>
        <TargetName
          of={target}
          about={[
            describeHeight(creature, target, session.table.units),
            describeEdge(plan, creature, target),
            ...resists,
          ]
            .filter(Boolean)
            .join(' · ')}
          tone="warn"
        />
        <span class="change">Change</span>
      </button>
      <output aria-label="The roll" data-tone={plan.hit ? 'bad' : 'plain'}>
        {describeAttackRoll(plan)}
      </output>
    </div>
    <AttackOptions {attack} {plan} {defenses} {choices} onchange={change} />
    {#if isSpell(feature)}<SpellFold {creature} spell={feature} />{:else}<p class="hint">
        {feature.text}
      </p>{/if}
  {:else}
    {#if isSpell(feature)}<SpellFold
        {creature}
        spell={feature}
      />{:else if multiattack && feature.section === 'actions'}<p class="hint">
        {multiattack.text}
      </p>{/if}
    <AttackTargets attacker={creature} {attack} onchoose={(id) => (targetId = id)} />
  {/if}
</Sheet>

<style>
  .entry {
    min-height: 48px;
    padding-block: 0;
  }
  .change {
    color: var(--control);
    font-size: 0.875rem;
  }
  output {
    display: block;
    padding-top: 8px;
    color: var(--tone);
    font-size: 1.0625rem;
    font-weight: 600;
  }
  .results {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
    padding-top: 6px;
    border-top: 1px solid var(--rule);
  }
  .results button {
    flex: 1 1 0;
    min-width: min-content;
    overflow-wrap: normal;
    padding-inline: 4px;
  }
  .damage {
    display: contents;
  }
  /* It keeps its room, so that nothing moves. */
  .missed {
    visibility: hidden;
  }
  .commit {
    display: grid;
    grid-template-columns: 1fr 1fr;
    gap: 8px;
    align-items: center;
  }
  .commit p {
    font-size: 0.9375rem;
    line-height: 1.2;
  }
</style>
