<script lang="ts">
  import { untrack } from 'svelte';
  import { asAdded } from '$lib/battle/lookup';
  import { likelyToRepair, worstSubsystem } from '$lib/battle/ships/likely';
  import type { Ship } from '$lib/battle/ships/ship';
  import { tenderWarnings, whyNoService, type Service } from '$lib/battle/ships/tender';
  import { gaugeChange, reserveTransfer } from '$lib/battle/views/ship-previews';
  import { formatDice } from '$lib/core/dice';
  import { TENDER_REPAIR } from '$lib/rules/ships/roster';
  import type { Subsystem } from '$lib/rules/ships/subsystems';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import SystemChoice from './SystemChoice.svelte';
  import Warnings from './Warnings.svelte';

  let { ship: tender }: { ship: Ship } = $props();

  const ships = $derived(asAdded(session.battle.ships));
  let id = $state(untrack(() => likelyToRepair(tender, ships).id));
  let service = $state<'repair' | 'transfer' | null>(null);
  let system = $state<Subsystem | null>(null);

  const ship = $derived(session.battle.ships[id] ?? tender);
  const job = $derived({ tender: tender.id, ship: ship.id });

  function startRepair(): void {
    service = 'repair';
    system = worstSubsystem(ship);
  }
</script>

{#snippet offer(service: Service, name: string, onclick: () => void)}
  {const why = $derived(whyNoService(session.battle, tender, ship, service))}
  <li>
    <button class="entry" disabled={why !== null} {onclick}>
      <span>{name} <small>{why}</small></span>
    </button>
  </li>
{/snippet}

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
        actionKey({
          name: 'Repair',
          action: (_, rolled) => ({ type: 'tenderRepair', ...job, system, rolled }),
          describe: ({ battle }) => gaugeChange(ship, battle, system),
        }),
      ]}
    />
  {:else if service === 'transfer'}
    <Keypad
      label="Percent"
      kind={{ whole: true, unit: '%' }}
      keys={[
        actionKey({
          name: 'Transfer',
          action: (amount) => ({ type: 'transferReserve', ...job, amount }),
          describe: ({ battle }) => reserveTransfer(tender, ship, battle),
        }),
      ]}
    />
  {:else}
    <Warnings warnings={tenderWarnings(tender)} />
    <Who label="For" among={ships} bind:chosen={id} />
    <ul>
      {@render offer('repair', `Repair ${formatDice(TENDER_REPAIR)}`, startRepair)}
      {@render offer('recalibrate', 'Recalibrate', () => act({ type: 'recalibrate', ...job }))}
      {@render offer('stabilise', 'Stabilise containment', () =>
        act({ type: 'stabiliseContainment', ...job }),
      )}
      {@render offer('transfer', 'Transfer Reserve', () => (service = 'transfer'))}
    </ul>
  {/if}
</Sheet>

<style>
  .entry:enabled {
    color: var(--control);
  }
  /* The reason has to be read, so it is not faded. */
  .entry:disabled {
    color: var(--quiet);
    font-weight: 400;
    opacity: 1;
  }
</style>
