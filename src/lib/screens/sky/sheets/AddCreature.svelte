<script lang="ts">
  import { asAdded } from '$lib/battle/lookup';
  import { startingAltitude } from '$lib/battle/starting-altitude';
  import type { LibraryCreature } from '$lib/creatures/library-creature';
  import { blankStats } from '$lib/creatures/stats';
  import { LIMITS } from '$lib/core/limits';
  import { toShown } from '$lib/core/units';
  import { formatNumber } from '$lib/core/words';
  import { newId } from '$lib/storage/ids';
  import { withText } from '$lib/creatures/with-text';
  import { holdReload } from '$lib/offline/reload';
  import Alert from '$lib/ui/Alert.svelte';
  import { NOT_LOADED } from '$lib/ui/late.svelte';
  import CreatureSearch from '$lib/ui/CreatureSearch.svelte';
  import { allCreatures } from '$lib/app/all-creatures';
  import { IDENTITY_PARAMS } from '$lib/screens/battle/sheets/identity';
  import Check from '$lib/ui/fields/Check.svelte';
  import More from '$lib/ui/fields/More.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Stepper from '$lib/ui/fields/Stepper.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { count, length, optional } from '$lib/core/params';
  import { feet } from '$lib/app/show-length';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';

  type Newcomer = Pick<LibraryCreature, 'name' | 'stats' | 'party'> & Partial<LibraryCreature>;

  const form = new Form({
    count: count('How many', 1, { min: 1, max: LIMITS.combatants }),
    altitude: optional(length('At altitude')),
    hidden: IDENTITY_PARAMS.hidden,
  });
  const f = form.fields;
  const usual = startingAltitude(session.battle);
  const ships = asAdded(session.battle.ships);
  let aboard = $state<string | null>(null);
  let creatures = $state.raw<LibraryCreature[] | null>(null);
  void allCreatures().then((all) => (creatures = all));

  const present = new Set(Object.values(session.battle.creatures).map(({ name }) => name));
  const party = $derived(creatures?.filter(({ party, name }) => party && !present.has(name)) ?? []);

  const where = $derived.by(() => {
    const ship = ships.find(({ id }) => id === aboard);
    if (ship) return `They start aboard ${ship.name}.`;
    if (f.altitude.value !== null) return `They start at ${feet(f.altitude.value)}.`;
    return `Flyers start at ${feet(usual)}, and walkers on the ground.`;
  });

  function add(...newcomers: Newcomer[]): void {
    if (form.problem) return;
    const creatures = newcomers.map(({ id, name, stats, text, party }) => ({
      ...{ id: newId(), name, stats, text, from: id },
      side: party ? ('party' as const) : id ? ('enemy' as const) : undefined,
    }));
    const { altitude, hidden } = form.values;
    act({ type: 'addCreatures', creatures, altitude, aboard, hidden });
  }

  const addSeveral = (one: Newcomer): void => add(...Array<Newcomer>(f.count.value).fill(one));

  let missing = $state(false);
  const pick = (one: LibraryCreature): void =>
    void holdReload(withText(one).then(addSeveral, () => (missing = true)));
</script>

<Sheet title="Add a flyer" tall onclose={close}>
  <CreatureSearch creatures={creatures ?? []} focused onpick={pick}>
    {#snippet before(query)}
      <More title="How many, and where" fields={[f.count, f.altitude, f.hidden]}>
        <Stepper field={f.count} steps={[-1, 1, 5]} />
        {#if !aboard || f.altitude.problem}
          <Stepper
            field={f.altitude}
            placeholder={formatNumber(toShown(usual, 'length', session.table.units))}
            from={usual}
          />
        {/if}
        {#if ships.length}<Who
            label="Aboard"
            among={ships}
            none="No ship"
            bind:chosen={aboard}
          />{/if}
        <Check field={f.hidden} />
      </More>
      <p class="hint">{where}</p>
      {#if missing}<Alert tone="bad" text={NOT_LOADED} />{/if}
      {#if party.length > 0 && !query}
        <button class="primary" onclick={() => add(...party)}>
          Add the party ({party.length})
        </button>
      {/if}
    {/snippet}
    {#snippet after(name)}
      {#if name && creatures}
        <h3>Or just the name</h3>
        <p class="hint">A party kept in the Library joins in one tap, with its AC and HP.</p>
        <div class="columns">
          <button onclick={() => addSeveral({ name, party: false, stats: blankStats() })}>
            Add as a flyer
          </button>
          <button
            onclick={() => addSeveral({ name, party: false, stats: { ...blankStats(), fly: 0 } })}
          >
            Add as a walker
          </button>
          <button
            onclick={() => addSeveral({ name, party: true, stats: { ...blankStats(), fly: 0 } })}
          >
            Add as a character
          </button>
        </div>
      {/if}
    {/snippet}
  </CreatureSearch>
</Sheet>
