<script lang="ts">
  import { noteKey } from '$lib/battle/lookup';
  import { clocksOf, lashedTo } from '$lib/battle/ships/status';
  import type { Ship } from '$lib/battle/ships/ship';
  import { shipTroubles } from '$lib/battle/views/ship-troubles';
  import Alert from '$lib/ui/Alert.svelte';
  import ClockLine from '$lib/screens/battle/ClockLine.svelte';
  import { session } from '$lib/app/session.svelte';
  import { settings } from '$lib/app/settings.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';

  let { ship }: { ship: Ship } = $props();

  // These keep their identity until they change, so a hit on one ship redraws no other.
  const { notes, scene, clocks, lashings } = $derived(session.battle);
  const lashed = $derived(Object.keys(lashings).length ? lashedTo(session.battle, ship) : null);
  const lines = $derived(shipTroubles({ notes, scene }, ship, lashed ?? [], settings.units));
  const note = $derived(notes[noteKey(ship.id)]);
</script>

{#each lines as { buttons, system, ...line }, index (index)}
  <Alert {...line}>
    {#each buttons as { name, action } (name)}
      <button onclick={() => session.act(action(Math.random))}>{name}</button>
    {/each}
    {#if system}<button class="bare" onclick={() => show('Note', { ship, system })}>
        Note
      </button>{/if}
  </Alert>
{/each}
{#each clocksOf({ clocks }, ship.id) as clock (clock.id)}<ClockLine {clock} />{/each}
{#if note}<Alert tone="plain" {note} />{/if}
