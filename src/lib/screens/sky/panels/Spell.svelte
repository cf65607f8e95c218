<script lang="ts">
  import type { SpellOrder } from '$lib/battle/combat/spell-actions';
  import { concentratingOn } from '$lib/battle/effects/lasting';
  import type { Creature } from '$lib/battle/sky/creature';
  import type { ReadSpell } from '$lib/creatures/features/reading';
  import { roundsOf } from '$lib/creatures/spells/spell-text';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { spellTexts } from './spell-texts.svelte';
  import SpellText from './SpellText.svelte';

  /** A spell that the GM works out, and Aloft counts off. */
  let { creature, spell }: { creature: Creature; spell: ReadSpell } = $props();

  const known = $derived(spellTexts.of(spell.name));
  const held = $derived(concentratingOn(session.battle, creature));
  const disabled = $derived(spellTexts.state === 'loading');

  const cast = (concentration?: SpellOrder['concentration']) => (): void =>
    act({ type: 'castSpell', creature: creature.id, feature: spell.key, concentration });
</script>

<Sheet title={spell.name} panel tall onclose={close}>
  <SpellText {creature} {spell} />

  {#snippet footer()}
    {#if held && known?.concentration}<p class="hint">This ends {held}.</p>{/if}
    <div class="columns" style:align-items="stretch">
      {#if known?.concentration}
        <button onclick={cast('wasted')}>No effect</button>
        <button class="primary" onclick={cast({ rounds: roundsOf(known) })}>
          Cast and concentrate
        </button>
      {:else}
        {#if !known}
          <button {disabled} onclick={cast({ rounds: null })}>Cast and concentrate</button>
        {/if}
        <button class="primary" {disabled} onclick={cast()}>
          Cast{spell.key === spell.listed ? '' : ` at ${spell.heading}`}
        </button>
      {/if}
    </div>
  {/snippet}
</Sheet>
