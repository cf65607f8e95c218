<script lang="ts">
  import { noteKey } from '$lib/battle/lookup';
  import { clocksOf } from '$lib/battle/ships/condition';
  import type { Ship } from '$lib/battle/ships/ship';
  import Alert from '../Alert.svelte';
  import ClockLine from '../ClockLine.svelte';
  import { session } from '../session.svelte';
  import { troubles } from './troubles';

  let { ship }: { ship: Ship } = $props();

  const note = $derived(session.battle.notes[noteKey(ship.id)]);
</script>

{#each troubles(session.battle, ship) as { buttons, ...line }, index (index)}
  <Alert {...line}>
    {#each buttons as { name, run, quiet } (name)}
      <button class={{ bare: quiet }} onclick={run}>{name}</button>
    {/each}
  </Alert>
{/each}
{#each clocksOf(session.battle, ship.id) as clock (clock.id)}<ClockLine {clock} />{/each}
{#if note}<Alert tone="plain" {note} />{/if}
