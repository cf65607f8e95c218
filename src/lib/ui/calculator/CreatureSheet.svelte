<script lang="ts">
  import type { Creature } from '$lib/creatures/creature';
  import CreatureSearch from '../CreatureSearch.svelte';
  import { getCreatureLoader } from '../library';
  import Sheet from '../Sheet.svelte';

  let { onpick, onclose }: { onpick: (creature: Creature) => void; onclose: () => void } = $props();

  let creatures = $state.raw<Creature[]>([]);
  void getCreatureLoader()().then((all) => (creatures = all));
</script>

<Sheet title="Pick a creature" tall {onclose}>
  <CreatureSearch
    {creatures}
    focused
    onpick={(creature) => {
      onpick(creature);
      onclose();
    }}
  />
</Sheet>
