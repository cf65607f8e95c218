<script lang="ts">
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { carrierOf, heldBy, inTheAir } from '$lib/battle/sky/groups';
  import { RULING_IDS, RULINGS, type RulingId } from '$lib/rules/catalogue';
  import { picked } from '$lib/ui/calculator/picked.svelte';
  import { rulingHref } from '$lib/ui/links';
  import { leaveSheetFor } from '$lib/ui/sheet-history';
  import { act, close, Fold, Menu, session, Sheet, show } from '../../sheets/kit';
  import { situation } from './situation';

  let { flyer }: { flyer: Flyer } = $props();

  const { id, name, stats, on } = $derived(flyer);
  const { flyers, ships } = $derived(session.battle);
  const carrier = $derived(carrierOf(session.battle, flyer));
  const aloft = $derived(inTheAir(carrier));
  const company = $derived(Object.keys(flyers).length > 1);
  const held = $derived(heldBy(session.battle, flyer));
  const deck = $derived(carrier.on ? ships[carrier.on.id] : undefined);

  function calculate(ruling: RulingId): void {
    picked.creature = { id, name, stats, source: 'In the battle', party: flyer.side === 'party' };
    leaveSheetFor(rulingHref(ruling, situation(session.battle, flyer, ruling)));
  }
</script>

<Sheet title={name} onclose={close}>
  <Menu
    items={[
      { name: 'Take its turn', run: () => act({ type: 'takeTurn', id }) },
      { name: 'Dive', when: aloft && !carrier.fall, run: () => show('Dive', { flyer }) },
      { name: 'Grapple', when: company && !held, run: () => show('Grapple', { flyer }) },
      {
        name: `Let go of ${held?.name}`,
        when: !!held,
        run: () => held && act({ type: 'release', flyer: held.id }),
      },
      {
        name: 'Ride or board',
        when: company || Object.keys(ships).length > 0,
        run: () => show('Ride', { flyer }),
      },
      {
        name: 'Dismount',
        when: on?.kind === 'mount',
        run: () => act({ type: 'release', flyer: id }),
      },
      {
        name: 'Overboard',
        when: !!deck,
        run: () => deck && show('Crew', { ship: deck, chosen: [id] }),
      },
      {
        name: 'Drop an object',
        when: flyer.altitude > 0,
        run: () => show('DropObject', { flyer }),
      },
      { name: 'Magic flight', run: () => show('Magic', { flyer }) },
      {
        name: 'Feather fall',
        when: flyer.altitude > 0,
        run: () => act({ type: 'featherFall', flyer: id }),
      },
      {
        name: 'Make it fall',
        when: aloft && !carrier.fall,
        run: () => act({ type: 'makeFall', flyer: id }),
      },
      {
        name: carrier.keptAloft ? 'Stop keeping aloft' : 'Keep aloft',
        run: () => act({ type: 'keepAloft', flyer: id, always: !carrier.keptAloft }),
      },
      { name: 'Narrow gap', run: () => show('Gap', { flyer }) },
      { name: 'Note', run: () => show('Note', { flyer }) },
      { name: 'Rename or edit', run: () => show('EditFlyer', { flyer }) },
      { name: 'Remove', run: () => act({ type: 'remove', id }) },
    ]}
  />
  <Fold title="Open a calculator, filled in">
    <Menu
      items={RULING_IDS.filter((ruling) => RULINGS[ruling].about === 'creatures').map((ruling) => ({
        name: RULINGS[ruling].name,
        run: () => calculate(ruling),
      }))}
    />
  </Fold>
</Sheet>
