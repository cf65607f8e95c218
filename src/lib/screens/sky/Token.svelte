<script module lang="ts">
  import { combatants } from '$lib/battle/lookup';
  import { tokens } from '$lib/battle/views/tokens';
  import { session } from '$lib/app/session.svelte';

  const all = $derived(tokens(session.battle, combatants(session.battle)));
</script>

<script lang="ts">
  import TokenIcon from '$lib/screens/battle/chart/TokenIcon.svelte';

  /** The token of a ship or creature in the current battle. */
  let { of }: { of: { id: string } } = $props();

  const token = $derived(all[of.id]);
</script>

{#if token}<TokenIcon {token} />{/if}
