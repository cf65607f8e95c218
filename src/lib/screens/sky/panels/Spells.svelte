<script lang="ts">
  import { onMount } from 'svelte';
  import type { Creature } from '$lib/battle/sky/creature';
  import { describeCaster, spellGroups } from '$lib/battle/views/spells';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import { close, show } from '$lib/screens/battle/sheet.svelte';
  import { castSpell } from './cast-spell';
  import Pips from './Pips.svelte';
  import { spellTexts } from './spell-texts.svelte';

  let { creature }: { creature: Creature } = $props();

  const groups = $derived(spellGroups(session.battle, creature));
  const numbers = $derived(
    new Set(groups.flatMap(({ spells }) => spells.map(({ spell }) => describeCaster(spell)))),
  );
  onMount(spellTexts.load);
</script>

<Sheet title="{creature.name}’s spells" panel tall onclose={close}>
  {#if numbers.size === 1 && !numbers.has('')}<p class="hint">{[...numbers].join()}</p>{/if}
  {#each groups as { heading, counter, spells } (heading)}
    <div role="group" aria-label={heading}>
      <h3>
        {heading}
        {#if counter}<Pips {counter} />{/if}
      </h3>
      <div class="wrap">
        {#each spells as { spell, counter, spent } (spell.listed)}
          <button class={{ spent }} onclick={() => castSpell(creature, spell)}>
            {spell.name}
            {#if counter}<Pips {counter} />{/if}
          </button>
        {/each}
      </div>
    </div>
  {/each}
  <button class="bare" onclick={() => show('Counters', { creature })}>Spend or regain uses</button>
</Sheet>

<style>
  h3 {
    display: flex;
    gap: 8px;
    align-items: center;
    margin-bottom: 4px;
  }
  .wrap {
    gap: 4px;
  }
  .wrap button {
    padding-inline: 10px;
    font-size: 0.875rem;
  }
  .spent {
    border-style: dashed;
    color: var(--quiet);
  }
</style>
