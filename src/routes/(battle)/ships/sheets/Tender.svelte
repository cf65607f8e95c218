<script lang="ts">
  import { untrack } from 'svelte';
  import { inOrder } from '$lib/battle/lookup';
  import { transferable } from '$lib/battle/ships/reserve';
  import type { Ship } from '$lib/battle/ships/ship';
  import { describeChange } from '$lib/battle/ships/status';
  import { formatDice } from '$lib/rules/dice';
  import { repair } from '$lib/rules/ships/damage';
  import { TENDER_REPAIR } from '$lib/rules/ships/roster';
  import type { Subsystem } from '$lib/rules/ships/subsystems';
  import { act, close, Keypad, logged, Menu, session, Sheet, Who } from '../../sheets/kit';
  import SystemChoice from './SystemChoice.svelte';
  import { likelyPatient, worstSubsystem } from './likely';

  let { ship: tender }: { ship: Ship } = $props();

  const ships = $derived(inOrder(session.battle.ships));
  let id = $state(untrack(() => likelyPatient(tender, ships).id));
  let service = $state<'repair' | 'transfer' | null>(null);
  let system = $state<Subsystem | null>(null);

  const ship = $derived(session.battle.ships[id] ?? tender);
  const job = $derived({ tender: tender.id, ship: ship.id });

  function startRepair(): void {
    service = 'repair';
    system = worstSubsystem(ship);
  }

  function transferPreview(amount: number): string {
    const moved = transferable(tender, ship, amount);
    return `${tender.name} ${tender.reserve} → ${tender.reserve - moved}\n${ship.name} ${ship.reserve} → ${ship.reserve + moved}`;
  }
</script>

<Sheet
  title={service ? `${tender.name} to ${ship.name}` : `${tender.name}: Services`}
  onclose={close}
>
  {#if service === 'repair'}
    <SystemChoice {ship} bind:system />
    <Keypad
      label="Total of {formatDice(TENDER_REPAIR)}"
      dice={TENDER_REPAIR}
      keys={[
        {
          name: 'Repair',
          preview: (amount) => describeChange(ship, repair(ship, amount, system), system),
          commit: (amount, roll) =>
            act({ type: 'tenderRepair', ...job, system, amount }, logged(TENDER_REPAIR, roll)),
        },
      ]}
    />
  {:else if service === 'transfer'}
    <Keypad
      label="Percent"
      kind={{ whole: true, unit: '%' }}
      keys={[
        {
          name: 'Transfer',
          preview: transferPreview,
          commit: (amount) => act({ type: 'transferReserve', ...job, amount }),
        },
      ]}
    />
  {:else}
    <Who label="For" among={ships} bind:chosen={id} />
    <Menu
      items={[
        { name: `Repair ${formatDice(TENDER_REPAIR)}`, run: startRepair },
        { name: 'Recalibrate', run: () => act({ type: 'recalibrate', ...job }) },
        { name: 'Stabilise containment', run: () => act({ type: 'stabiliseContainment', ...job }) },
        { name: 'Transfer Reserve', run: () => (service = 'transfer') },
      ]}
    />
  {/if}
</Sheet>
