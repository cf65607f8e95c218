<script lang="ts">
  import type { SaveTarget } from '$lib/battle/combat/save';
  import type { Edge } from '$lib/rules/odds';
  import Select from '$lib/ui/fields/Select.svelte';
  import { session } from '$lib/app/session.svelte';
  import { EDGE_OPTIONS, RESISTING } from './options';

  let {
    target,
    edge,
    onchange,
  }: { target: SaveTarget; edge: Edge; onchange: (target: SaveTarget) => void } = $props();

  const name = $derived(session.battle.creatures[target.id]?.name);
</script>

<div class="columns">
  <Select
    label="{name} rolls with"
    options={EDGE_OPTIONS}
    bind:value={() => edge, (edge) => onchange({ ...target, edge })}
  />
  <Select
    label="{name} resists"
    options={RESISTING}
    bind:value={
      () => target.resisting ?? 'block', (resisting) => onchange({ ...target, resisting })
    }
  />
</div>
