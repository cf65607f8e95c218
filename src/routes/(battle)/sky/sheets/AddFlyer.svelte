<script lang="ts">
  import { inOrder, usualAltitude } from '$lib/battle/lookup';
  import { blankStats, type Creature } from '$lib/creatures/creature';
  import { LIMITS } from '$lib/rules/limits';
  import { toShown } from '$lib/rules/units';
  import { formatNumber } from '$lib/rules/words';
  import { newId } from '$lib/storage/ids';
  import CreatureSearch from '$lib/ui/CreatureSearch.svelte';
  import { library } from '$lib/ui/library';
  import {
    act,
    close,
    count,
    Form,
    length,
    More,
    optional,
    session,
    Sheet,
    Stepper,
    Who,
  } from '../../sheets/kit';

  type Newcomer = Pick<Creature, 'name' | 'stats' | 'party'>;

  const form = new Form({
    count: count('How many', 1, { min: 1, max: LIMITS.combatants }),
    altitude: optional(length('At altitude')),
  });
  const f = form.fields;
  const usual = usualAltitude(session.battle);
  const ships = inOrder(session.battle.ships);
  let aboard = $state<string | null>(null);
  let creatures = $state.raw<Creature[] | null>(null);
  void library.load().then((all) => (creatures = all));

  const present = new Set(Object.values(session.battle.flyers).map(({ name }) => name));
  const party = $derived(creatures?.filter(({ party, name }) => party && !present.has(name)) ?? []);

  function add(...newcomers: Newcomer[]): void {
    if (form.problem) return;
    const creatures = newcomers.map(({ name, stats, party }) => ({
      id: newId(),
      name,
      stats,
      side: party ? ('party' as const) : undefined,
    }));
    act({ type: 'addFlyers', creatures, altitude: f.altitude.value, aboard });
  }

  const addSeveral = (one: Newcomer): void => add(...Array<Newcomer>(f.count.value).fill(one));
</script>

<Sheet title="Add a flyer" tall onclose={close}>
  <CreatureSearch creatures={creatures ?? []} focused onpick={addSeveral}>
    {#snippet before(query)}
      <More title="How many, and where" fields={[f.count, f.altitude]}>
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
      </More>
      {#if party.length > 0 && !query}
        <button class="primary" onclick={() => add(...party)}>
          Add the party ({party.length})
        </button>
      {/if}
    {/snippet}
    {#snippet after(name)}
      {#if name && creatures}
        <h3>Or just the name</h3>
        <div class="columns">
          <button onclick={() => addSeveral({ name, party: false, stats: blankStats() })}>
            Add as a flyer
          </button>
          <button
            onclick={() => addSeveral({ name, party: false, stats: { ...blankStats(), fly: 0 } })}
          >
            Add as a walker
          </button>
        </div>
      {/if}
    {/snippet}
  </CreatureSearch>
</Sheet>
