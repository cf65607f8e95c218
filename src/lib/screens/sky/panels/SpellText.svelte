<!-- A spell's text, and the slots that it can be cast with. -->
<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import { describeCaster, waysToCast } from '$lib/battle/views/spells';
  import { capital } from '$lib/core/words';
  import type { ReadSpell } from '$lib/creatures/features/reading';
  import Prose from '$lib/ui/stat-block/Prose.svelte';
  import { session } from '$lib/app/session.svelte';
  import { castSpell } from './cast-spell';
  import Pips from './Pips.svelte';
  import { spellTexts } from './spell-texts.svelte';

  let { creature, spell }: { creature: Creature; spell: ReadSpell } = $props();

  const ABSENT = {
    loading: '',
    loaded: 'Aloft does not have this spell’s text.',
    failed: 'The spell’s text could not be loaded.',
  };
  const ways = $derived(waysToCast(session.battle, creature, spell));
  const known = $derived(spellTexts.of(spell.name));
  const facts = $derived([
    capital(spell.note),
    known?.time,
    known?.range,
    known?.concentration ? `Concentration, ${known.duration.toLowerCase()}` : known?.duration,
  ]);
</script>

{#if ways.length > 1}
  <div class="columns" role="group" aria-label="Slot">
    {#each ways as { spell: way, counter } (way.key)}
      <button aria-pressed={way.key === spell.key} onclick={() => castSpell(creature, way)}>
        {way.heading}
        {#if counter}<Pips {counter} />{/if}
      </button>
    {/each}
  </div>
{/if}
<p class="hint">{facts.filter(Boolean).join(' · ')}<br />{describeCaster(spell)}</p>
{#if known}
  {#each known.text.split('\n') as text, at (at)}<p><Prose {text} /></p>{/each}
  {#if known.higher}<p><Prose text={known.higher} /></p>{/if}
  <p class="hint"><i>SRD 2014</i></p>
{:else}
  <p class="hint">{ABSENT[spellTexts.state]}</p>
{/if}

<style>
  .columns {
    --least: 4.25rem;
    gap: 4px;
  }
  button {
    flex-direction: column;
    gap: 2px;
    padding: 2px 4px;
    font-size: var(--small);
  }
  [aria-pressed='true'] {
    border-color: var(--control);
    background: none;
    box-shadow: inset 0 0 0 1px;
    color: var(--control);
  }
</style>
