<script lang="ts">
  import type { Creature } from '$lib/creatures/creature';
  import CreatureSearch from '../CreatureSearch.svelte';
  import { library } from '../library';
  import Sheet from '../Sheet.svelte';

  let { onpick, onclose }: { onpick: (creature: Creature) => void; onclose: () => void } = $props();

  let creatures = $state.raw<Creature[]>([]);
  void library.load().then((all) => (creatures = all));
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
