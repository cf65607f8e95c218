<script lang="ts">
  import { inOrder } from '$lib/battle/lookup';
  import { descentOf } from '$lib/battle/sky/descent';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { carrierOf } from '$lib/battle/sky/groups';
  import { fall } from '$lib/rules/fall';
  import { act, close, Menu, session, Sheet, Working } from '../../sheets/kit';

  let { flyer }: { flyer: Flyer } = $props();

  const { id } = $derived(flyer);
  const carrier = $derived(carrierOf(session.battle, flyer));
  const height = $derived(carrier.fall ? descentOf(session.battle, carrier, carrier.fall).from : 0);
  const forced = $derived(carrier.fall?.forced);
  const decks = $derived(
    inOrder(session.battle.ships).filter(({ altitude }) => altitude <= flyer.altitude),
  );
</script>

<Sheet title="{flyer.name} is falling" onclose={close}>
  {#if decks.length}
    <Menu
      title="It will land on"
      items={[{ id: null, name: 'The ground' }, ...decks].map(({ id: onto, name }) => ({
        name,
        run: () => act({ type: 'fallOnto', flyer: id, onto }),
      }))}
    />
  {/if}
  <Menu
    title="Your call"
    items={[
      {
        name: 'Flies on',
        when: !!forced,
        run: () => act({ type: 'keepAloft', flyer: id, always: false }),
      },
      { name: 'Keep aloft', run: () => act({ type: 'keepAloft', flyer: id, always: true }) },
      { name: 'It hits the ground now', run: () => act({ type: 'move', id, to: 0 }) },
    ]}
  />
  <Working
    title="Working, for the whole fall"
    steps={fall({ height, featherAt: carrier.feather ? height : null }, session.table).working}
  />
</Sheet>
