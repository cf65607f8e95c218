<script lang="ts">
  import type { Flyer } from '$lib/battle/sky/flyer';
  import type { CommitKey } from '$lib/ui/Keypad.svelte';
  import { act, close, Keypad, Sheet } from '../../sheets/kit';
  import { hpPreview } from './hp-preview';

  let { flyer }: { flyer: Flyer } = $props();

  const { id, name, hp, stats } = $derived(flyer);

  const damage: CommitKey = {
    name: 'Damage',
    tone: 'bad',
    preview: (amount) => hpPreview(flyer, -amount),
    commit: (amount) => act({ type: 'hurt', flyer: id, amount }),
  };
  const heal: CommitKey = {
    name: 'Heal',
    preview: (amount) => hpPreview(flyer, amount),
    commit: (amount) => act({ type: 'heal', flyer: id, amount }),
  };
  const keep: CommitKey = {
    name: 'Set',
    preview: (max) => `Keep its HP, from ${max}`,
    commit: (max) =>
      act({
        type: 'editFlyer',
        flyer: id,
        stats: { ...stats, hp: max },
      }),
  };
</script>

<Sheet title="{name}: HP" onclose={close}>
  <Keypad label="HP" keys={[damage, hp === null ? keep : heal]} />
</Sheet>
