<script lang="ts">
  import type { SaveTarget } from '$lib/battle/combat/save';
  import Select from '$lib/ui/fields/Select.svelte';
  import { session } from '$lib/app/session.svelte';
  import { EDGE_OPTIONS, RESISTING } from './options';

  let { target, onchange }: { target: SaveTarget; onchange: (target: SaveTarget) => void } =
    $props();

  const name = $derived(session.battle.creatures[target.id]?.name);
</script>

<div class="columns">
  <Select
    label="{name} also has"
    options={EDGE_OPTIONS}
    bind:value={() => target.edge ?? 'normal', (edge) => onchange({ ...target, edge })}
  />
  <Select
    label="{name} resists"
    options={RESISTING}
    bind:value={
      () => target.resisting ?? 'block', (resisting) => onchange({ ...target, resisting })
    }
  />
</div>
