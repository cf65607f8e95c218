<script lang="ts">
  import { untrack } from 'svelte';
  import type { Hit } from '$lib/battle/ships/damage-actions';
  import { callKey, inOrder } from '$lib/battle/lookup';
  import { broadsideDice, describeChange, isOut, isShielded } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import type { LoggedRoll } from '$lib/format/stored';
  import { formatDice, roll, type Roll } from '$lib/rules/dice';
  import { combineEdges, EDGES, hits, rollD20 } from '$lib/rules/odds';
  import { hit } from '$lib/rules/ships/damage';
  import { ADVANTAGES, gunRange, RANGE_FACTORS } from '$lib/rules/ships/range';
  import {
    health,
    HULL_SHIELDS,
    SUBSYSTEM_RULES,
    type Subsystem,
  } from '$lib/rules/ships/subsystems';
  import { signed } from '$lib/rules/words';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import {
    act,
    Alert,
    bonus,
    Choice,
    choice,
    close,
    count,
    Fold,
    Form,
    Keypad,
    length,
    logged,
    optional,
    session,
    Sheet,
    Stepper,
    TextField,
    Who,
  } from '../../sheets/kit';
  import BroadsideOdds from './BroadsideOdds.svelte';
  import SystemChoice from './SystemChoice.svelte';
  import { lastTargets, likelyTarget } from './likely';

  let { ship }: { ship: Ship } = $props();

  const others = $derived(inOrder(session.battle.ships).filter(({ id }) => id !== ship.id));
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

  let targetId = $state(untrack(() => likelyTarget(ship, others)?.id ?? null));
  let system = $state<Subsystem | null>(null);
  /** Set once it has hit, with the attack roll if the app made it. */
  let landed = $state.raw<LoggedRoll[] | null>(null);
  /** A GM who has the app roll the attack finds the damage rolled too. */
  let damage = $state.raw<Roll | null>(null);
  let bonusWanted = $state(false);

  const target = $derived(others.find(({ id }) => id === targetId));
  const dice = $derived(broadsideDice(ship));
  const smoke = $derived(ship.criticals.includes('smoke'));
  const edge = $derived(combineEdges(smoke ? 'disadvantage' : 'normal', f.edge.value));
  const weapons = $derived(health(ship.systems.weapons));
  const share = $derived(system && f.share.value);

  function fire(result: Hit | null, rolls: LoggedRoll[]): void {
    if (!target) return;
    const { bonus, range } = form.values;
    lastTargets.set(ship.id, target.id);
    act({ type: 'broadside', ship: ship.id, target: target.id, hit: result, bonus, range }, rolls);
  }

  function rollToHit(ac: number): void {
    if (f.bonus.value === null) return void (bonusWanted = true);
    const face = rollD20(edge, Math.random);
    const d20 = `d20 ${signed(f.bonus.value)}${edge === 'normal' ? '' : ` with ${edge}`}`;
    const attack = { dice: d20, total: face + f.bonus.value, faces: [face] };
    if (!hits(face, f.bonus.value, ac)) return fire(null, [attack]);
    damage = roll(dice, Math.random);
    landed = [attack];
  }
</script>

<Sheet title="{ship.name}: Broadside" onclose={close}>
  {#if !target}
    <p>There is nobody to fire at. Add another ship.</p>
  {:else if landed}
    {const attack = $derived(landed[0])}
    <p>
      <strong>
        {attack
          ? `${attack.total}${attack.faces[0] === 20 ? ', a natural 20,' : ''} hits`
          : 'It hits'}
      </strong>
      {target.name}.
    </p>
    <Keypad
      label="Total of {formatDice(dice)}"
      {dice}
      rolled={damage}
      keys={[
        {
          name: 'Damage',
          tone: 'bad',
          preview: (amount) =>
            describeChange(target, hit(target, amount, system, share ?? amount), system),
          commit: (amount, rolled) =>
            fire({ amount, system, share }, [...(landed ?? []), ...logged(dice, rolled)]),
        },
      ]}
    />
  {:else}
    {#if isOut(ship)}<Alert tone="bad" text="It is out of the fight." />{/if}
    {#if weapons !== 'sound'}
      <Alert
        title="Weapons {weapons}."
        text={SUBSYSTEM_RULES.weapons[weapons]}
        tone={weapons === 'failed' ? 'bad' : 'warn'}
        basis="airship"
      />
    {/if}
    {#if smoke}<Alert
        title="Smoke in the battery."
        text="This Broadside has disadvantage."
        basis="airship"
      />{/if}
    {#if isShielded(target, system)}<p class="hint">{HULL_SHIELDS}</p>{/if}
    <Who label="Target" among={others} bind:chosen={targetId} />
    <SystemChoice ship={target} bind:system />
    <div class="columns">
      <TextField field={f.bonus} hint="against AC {target.vessel.ac}" placeholder="Your call" />
      <div class={{ unused: !system && !f.share.problem }}>
        <TextField field={f.share} placeholder="All of it" />
      </div>
    </div>
    {#if bonusWanted && f.bonus.value === null}
      <p class="problem" role="alert">Give the attack bonus once, and it is remembered.</p>
    {/if}
    <Fold title="Odds and range">
      <BroadsideOdds {target} {dice} {system} {share} {edge} bonus={f.bonus.value} />
      <Choice field={f.edge} />
      <Choice field={f.advantage} />
      <Stepper field={f.range} placeholder="Your call" />
      <p>
        <span class="hint">Effective range</span>
        <span class="numeral">
          {f.range.value === null
            ? `× ${RANGE_FACTORS[f.advantage.value].factor}`
            : gunRange(form.values, session.table).headline}
        </span>
      </p>
      <p class="hint">Bonus and range are in <cite>Naval Combat for D&D 5e</cite>.</p>
    </Fold>
    <fieldset class="columns" style:--least="28%" disabled={form.problem !== null}>
      <button onclick={() => fire(null, [])}>Miss</button>
      <button onclick={() => rollToHit(target.vessel.ac)}><Icon path={ICONS.dice} /> Roll</button>
      <button class="primary" onclick={() => (landed = [])}>Hit</button>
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
