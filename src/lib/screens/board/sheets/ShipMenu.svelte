<script lang="ts">
  import type { Ship } from '$lib/battle/ships/ship';
  import { shipMenuOffers } from '$lib/battle/views/fleet';
  import { shipFiles } from '$lib/format/backup/write';
  import { share } from '$lib/ui/share';
  import Menu from '$lib/ui/Menu.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { act, close, show } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';

  let { ship }: { ship: Ship } = $props();

  const { id, lost } = $derived(ship);
  const offers = $derived(shipMenuOffers(session.battle, ship));
</script>

<Sheet title={ship.name} onclose={close}>
  <Menu
    title="Trouble"
    items={[
      { name: 'Store runs out', run: () => show('Mark', { ship, trouble: 'depleted' }) },
      { name: 'Miscalibration', run: () => show('Mark', { ship, trouble: 'miscalibrated' }) },
      {
        name: 'Éterlumin hazard',
        when: offers.hazard,
        run: () => show('Clock', { ship, hazard: true }),
      },
      { name: 'Fortera field', when: offers.field, run: () => show('ForteraField', { ship }) },
      { name: 'Add clock', run: () => show('Clock', { ship }) },
      {
        name: lost ? 'Bring back' : 'Mark as lost',
        run: () => act({ type: 'lose', ship: id, lost: !lost }),
      },
    ]}
  />
  <Menu
    title="The ship"
    items={[
      {
        name: 'Boarding',
        when: offers.boarding,
        run: () => show('Boarding', { ship }),
      },
      {
        name: 'Aboard and overboard',
        when: offers.crew,
        run: () => show('Crew', { ship }),
      },
      { name: 'Take its turn', run: () => act({ type: 'takeTurn', id }) },
      { name: 'Note', run: () => show('Note', { ship }) },
      { name: 'Rename or edit', run: () => show('EditShip', { ship }) },
      { name: 'Send', run: () => share(shipFiles(session.battle, ship)).then(close) },
      { name: 'Remove', run: () => act({ type: 'remove', id }) },
    ]}
  />
</Sheet>
