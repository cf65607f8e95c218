<script module lang="ts">
  /** Whom each ship last fired at, by id. */
  const lastTargets: Record<string, string> = {};
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { Action } from '$lib/battle/decide';
  import { callKey } from '$lib/battle/lookup';
  import type { Attempt } from '$lib/battle/rolls';
  import { broadsideAttack, broadsideDice, broadsideWarnings } from '$lib/battle/ships/broadside';
  import { likelyTarget } from '$lib/battle/ships/likely';
  import type { Ship } from '$lib/battle/ships/ship';
  import { isShielded, otherShips } from '$lib/battle/ships/status';
  import { describeHit, oddsRows } from '$lib/battle/views/broadside';
  import { roll } from '$lib/core/dice';
  import type { Rolled } from '$lib/core/rolled';
  import { EDGES } from '$lib/rules/odds';
  import { d20Result, rollD20s } from '$lib/rules/d20';
  import { ADVANTAGES, describeRange } from '$lib/rules/ships/range';
  import { HULL_SHIELDS, type Subsystem } from '$lib/rules/ships/subsystems';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Fold from '$lib/ui/Fold.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Stepper from '$lib/ui/fields/Stepper.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import { act } from '$lib/screens/battle/sheet.svelte';
  import { bonus, choice, count, length, optional } from '$lib/core/params';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';
  import BroadsideDamage from './BroadsideDamage.svelte';
  import BroadsideOdds from './BroadsideOdds.svelte';
  import SystemChoice from './SystemChoice.svelte';
  import Warnings from './Warnings.svelte';

  let { ship }: { ship: Ship } = $props();

  const others = $derived(otherShips(session.battle, ship));
  const { calls } = session.battle;
  const form = untrack(
    () =>
      new Form({
        bonus: optional(bonus('Attack bonus'), calls[callKey('attack', ship)]),
        share: optional(count('It takes at most')),
        range: optional(length('Range at sea level'), calls[callKey('range', ship)]),
        advantage: choice('Altitude advantage', ADVANTAGES, 'none'),
        edge: choice('Anything else', EDGES, 'normal'),
      }),
  );
  const f = form.fields;

  let targetId = $state(
    untrack(() => likelyTarget(ship, others, lastTargets[ship.id])?.id ?? null),
  );
  let system = $state<Subsystem | null>(null);
  let askingDamage = $state(false);
  /** The app's own roll is kept, so that going back and tapping Hit does not lose it. */
  let lastRoll = $state.raw<{
    at: string;
    d20s: { faces: number[] };
    damage: { faces: number[] };
  }>();
  let bonusWanted = $state(false);

  const target = $derived(others.find(({ id }) => id === targetId));
  const dice = $derived(broadsideDice(ship));
  const aim = $derived({ bonus: f.bonus.value, edge: f.edge.value });
  const attack = $derived(target ? broadsideAttack(ship, target, aim) : null);
  const rolled = $derived(lastRoll?.at === targetId ? lastRoll : undefined);
  const result = $derived(attack && rolled && d20Result(attack, rolled.d20s.faces));
  const share = $derived(system && f.share.value);
  const gunnery = $derived({
    ship: ship.id,
    bonus: f.bonus.problem ? undefined : f.bonus.value,
    range: f.range.problem ? undefined : f.range.value,
  });

  function broadside({ id }: Ship, attempt: Attempt, damage?: Rolled): Action {
    return {
      type: 'broadside',
      ...gunnery,
      target: id,
      attempt,
      edge: aim.edge,
      damage,
      system,
      share,
    };
  }

  function fire(action: Action): void {
    if (target) lastTargets[ship.id] = target.id;
    act(action);
  }

  function rollToHit(target: Ship): void {
    if (!attack) return void (bonusWanted = true);
    const [d20s, { faces }] = [rollD20s(Math.random), roll(dice, Math.random)];
    lastRoll = { at: target.id, d20s, damage: { faces } };
    if (result?.succeeds) askingDamage = true;
    else fire(broadside(target, d20s, { faces }));
  }
</script>

<Sheet title="{ship.name}: Broadside" onclose={() => act({ type: 'setGunnery', ...gunnery })}>
  {#if !target}
    <p>There is nobody to fire at. Add another ship.</p>
  {:else if askingDamage}
    {const attempt = $derived(rolled && result?.succeeds ? rolled.d20s : { succeeds: true })}
    <BroadsideDamage
      {target}
      {dice}
      verdict={result?.succeeds ? describeHit(result) : 'It hits'}
      rolled={rolled?.damage}
      bind:system
      action={(damage) => broadside(target, attempt, damage)}
      onback={() => (askingDamage = false)}
      onfire={fire}
    />
  {:else}
    <Warnings warnings={broadsideWarnings(ship, target)} />
    {#if isShielded(target, system)}<p class="hint">{HULL_SHIELDS}</p>{/if}
    <Who label="Target" among={others} bind:chosen={targetId} />
    <SystemChoice ship={target} bind:system />
    <div class="columns">
      <TextField field={f.bonus} hint="vs AC {target.vessel.ac}" placeholder="Your call" />
      <div class={{ unused: !system && !f.share.problem }}>
        <TextField field={f.share} placeholder="All of it" />
      </div>
    </div>
    {#if bonusWanted && f.bonus.value === null}
      <p class="problem" role="alert">Give the attack bonus once, and it is remembered.</p>
    {/if}
    <Fold title="Odds and range">
      <BroadsideOdds
        rows={oddsRows(ship, target, { attack, system, share })}
        {dice}
        hp={target.hp}
      />
      <Choice field={f.edge} />
      <Choice field={f.advantage} />
      <Stepper field={f.range} placeholder="Your call" />
      <p>
        <span class="hint">Effective range</span>
        <span class="numeral">{describeRange(form.values, session.table)}</span>
      </p>
      <p class="hint">Bonus and range are in <cite>Naval Combat for D&D 5e</cite>.</p>
    </Fold>
    <fieldset class="columns" style:--least="28%" disabled={form.problem !== null}>
      <button onclick={() => fire(broadside(target, { succeeds: false }))}>Miss</button>
      <button onclick={() => rollToHit(target)}><Icon path={ICONS.dice} /> Roll</button>
      <button class="primary" onclick={() => (askingDamage = true)}>Hit</button>
    </fieldset>
  {/if}
</Sheet>

<style>
  fieldset {
    position: sticky;
    bottom: calc(-1 * var(--gutter));
    margin-bottom: calc(-1 * var(--gutter));
    padding-block: 6px var(--gutter);
    background: var(--ground);
    align-items: stretch;
  }
  fieldset button {
    padding-inline: 4px;
  }
  .unused {
    visibility: hidden;
  }
  .numeral {
    font-size: 1.25rem;
  }
</style>
