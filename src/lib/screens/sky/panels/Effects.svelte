<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { close, show } from '$lib/screens/battle/sheet.svelte';
  import EffectButtons from './EffectButtons.svelte';

  /** For a caster, whose targets are still to be chosen. */
  let { creature }: { creature: Creature } = $props();
</script>

<Sheet title="{creature.name} casts" panel onclose={close}>
  <div class="columns" style:gap="4px">
    <EffectButtons onchoose={(name) => show('Effect', { creature, name, casts: true })} />
  </div>
</Sheet>
