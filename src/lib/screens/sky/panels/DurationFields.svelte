<script lang="ts">
  import { turnOrder } from '$lib/battle/turns/order';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import type { Fields } from '$lib/ui/fields/field.svelte';
  import Stepper from '$lib/ui/fields/Stepper.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import { session } from '$lib/app/session.svelte';
  import type { DURATION_PARAMS } from './duration-fields';

  let { f, whose = $bindable() }: { f: Fields<typeof DURATION_PARAMS>; whose: string } = $props();
</script>

<Choice field={f.ends} none="When removed" />
{#if f.ends.value === 'rounds' || f.rounds.problem}
  <Stepper field={f.rounds} steps={[-1, 1]} />
{:else if f.ends.value === 'start' || f.ends.value === 'end'}
  <Who label="Whose next turn" among={turnOrder(session.battle)} bind:chosen={whose} />
{/if}
