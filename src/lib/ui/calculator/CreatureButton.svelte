<script lang="ts">
  import type { Creature } from '$lib/creatures/creature';
  import Icon from '../Icon.svelte';
  import { ICONS } from '../icons';
  import type CreatureSheet from './CreatureSheet.svelte';

  /** Opens the creature search, which loads only when it is wanted. */
  let { label, onpick }: { label: string; onpick: (creature: Creature) => void } = $props();

  // Not an await block, whose runtime every page would have to load.
  let Sheet = $state.raw<typeof CreatureSheet | null>(null);
  const open = async (): Promise<unknown> =>
    (Sheet = (await import('./CreatureSheet.svelte')).default);
</script>

<button class="bare" onclick={open}><Icon path={ICONS.sky} /><span>{label}</span></button>

<Sheet {onpick} onclose={() => (Sheet = null)} />

<style>
  button {
    justify-content: start;
    padding-inline: 0;
  }
  span {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
</style>
