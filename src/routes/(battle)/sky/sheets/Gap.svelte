<script lang="ts">
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { room } from '$lib/rules/room';
  import { act, close, Keypad, session, Sheet } from '../../sheets/kit';

  let { flyer }: { flyer: Flyer } = $props();

  const commit = (gap: number | null): void => act({ type: 'setGap', flyer: flyer.id, gap });
  const preview = (gap: number): string =>
    room({ size: flyer.stats.size, gap }, session.table).detail;
</script>

<Sheet title="{flyer.name} is in a gap" onclose={close}>
  {#if flyer.gap !== null}<button onclick={() => commit(null)}>Back in open air</button>{/if}
  <Keypad label="Width" kind={{ measure: 'length' }} keys={[{ name: 'Set', preview, commit }]} />
</Sheet>
