<script lang="ts">
  import { inOrder } from '$lib/battle/lookup';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { act, close, Menu, session, Sheet } from '../../sheets/kit';

  let { flyer }: { flyer: Flyer } = $props();

  const ships = $derived(inOrder(session.battle.ships));
  const mounts = $derived(inOrder(session.battle.flyers).filter(({ id }) => id !== flyer.id));
</script>

<Sheet title="{flyer.name}: Ride or board" onclose={close}>
  {#if ships.length}
    <Menu
      title="Boards"
      items={ships.map(({ id, name }) => ({
        name,
        run: () => act({ type: 'board', flyers: [flyer.id], ship: id }),
      }))}
    />
  {/if}
  {#if mounts.length}
    <Menu
      title="Rides"
      items={mounts.map(({ id, name }) => ({
        name,
        run: () => act({ type: 'ride', flyer: flyer.id, mount: id }),
      }))}
    />
  {/if}
</Sheet>
