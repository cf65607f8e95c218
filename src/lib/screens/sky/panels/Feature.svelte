<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import type { ReadFeature } from '$lib/creatures/features/reading';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Prose from '$lib/ui/stat-block/Prose.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';

  /** A feature that is only text: the GM reads it, and Aloft counts it off. */
  let { creature, feature }: { creature: Creature; feature: ReadFeature } = $props();
</script>

<Sheet title={feature.name} panel onclose={close}>
  <p><Prose text={feature.text} /></p>
  {#snippet footer()}
    <button
      class="primary"
      onclick={() => act({ type: 'useFeature', creature: creature.id, feature: feature.key })}
    >
      Use it{feature.cost > 1 ? `, for ${feature.cost} actions` : ''}
    </button>
  {/snippet}
</Sheet>

<style>
  p {
    white-space: pre-line;
  }
</style>
