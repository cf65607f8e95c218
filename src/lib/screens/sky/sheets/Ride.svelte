<script lang="ts">
  import { asAdded } from '$lib/battle/lookup';
  import { isDead, type Creature } from '$lib/battle/sky/creature';
  import { choice, flag, optional } from '$lib/core/params';
  import Check from '$lib/ui/fields/Check.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import More from '$lib/ui/fields/More.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';

  let { creature }: { creature: Creature } = $props();

  const ships = $derived(asAdded(session.battle.ships));
  const mounts = $derived(
    asAdded(session.battle.creatures).filter((one) => one.id !== creature.id && !isDead(one)),
  );
  const form = new Form({
    turn: optional(
      choice('The mount acts', ['rider', 'own'], 'rider', (whose) =>
        whose === 'own' ? 'On its own turn' : 'With its rider',
      ),
    ),
    strapped: flag('Strapped in'),
  });
  const { turn, strapped } = $derived(form.values);
</script>

<Sheet title="{creature.name}: Ride or board" onclose={close}>
  {#if ships.length}
    <Menu
      title="Boards"
      items={ships.map(({ id, name }) => ({
        name,
        run: () => act({ type: 'board', creatures: [creature.id], ship: id }),
      }))}
    />
  {/if}
  {#if mounts.length}
    <Menu
      title="Rides"
      items={mounts.map(({ id, name }) => ({
        name,
        run: () =>
          act({
            type: 'ride',
            creature: creature.id,
            mount: id,
            strapped,
            controlled: turn ? turn === 'rider' : undefined,
          }),
      }))}
    />
    <More title="How it rides" fields={[form.fields.turn, form.fields.strapped]}>
      <Choice field={form.fields.turn} none="As suits it" />
      <Check field={form.fields.strapped} />
    </More>
  {/if}
</Sheet>
