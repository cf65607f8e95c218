<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import { cardActions, type FeatureButton } from '$lib/battle/views/card';
  import { session } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';
  import Pips from './Pips.svelte';
  import { useFeature } from './use-feature';

  /** What a creature can do, and how many uses it has left. */
  let { creature }: { creature: Creature } = $props();

  const { offTurn, main, counters, offersSpell, casts, emptyLair } = $derived(
    cardActions(session.battle, creature),
  );
</script>

{#snippet row(buttons: FeatureButton[], label: string, spells = false)}
  {#if buttons.length > 0 || spells}
    <div class="actions" role="group" aria-label={label}>
      {#each buttons as { feature, detail, counter, spent } (feature.key)}
        <button class={{ spent }} onclick={() => useFeature(creature, feature)}>
          {feature.name}
          {#if counter}<Pips {counter} />{:else if detail}<b>{detail}</b>{/if}
        </button>
      {/each}
      {#if spells}<button onclick={() => show('Spells', { creature })}>Spells</button>{/if}
    </div>
  {/if}
{/snippet}

{@render row(offTurn, session.battle.scene.turn?.lair ? 'Lair actions' : 'Legendary actions')}
{#if offTurn.length === 0}{@render row(main, 'Actions', casts)}{/if}
{#if emptyLair}
  <p class="hint">Its stat block has no lair actions. Run one as a save, or write them in.</p>
  <div class="actions">
    <button onclick={() => show('Save', { creature })}>Call a save</button>
    <button onclick={() => show('EditCreature', { creature })}>Write them in</button>
  </div>
{:else if offersSpell}
  <div class="actions">
    <button onclick={() => show('Save', { creature })}>Area spell</button>
    <button onclick={() => show('Effects', { creature })}>Cast an effect</button>
  </div>
{/if}
{#if counters.length > 0}
  <button class="bare counters" onclick={() => show('Counters', { creature })}>
    {#each counters as counter (counter.name)}
      <span>{counter.name.replace('Legendary Resistance', 'Resistance')} <Pips {counter} /></span>
    {/each}
  </button>
{/if}
{#if offTurn.length > 0}{@render row(main, 'Actions', casts)}{/if}

<style>
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  .actions button {
    flex: 1 1 0;
    flex-wrap: wrap;
    align-content: center;
    gap: 0 4px;
    min-width: min-content;
    padding: 2px 6px;
    font-size: 0.875rem;
    line-height: 1.1;
    overflow-wrap: normal;
  }
  .actions:has(> :nth-child(4)) button {
    flex-flow: column;
    gap: 2px;
    font-size: var(--small);
  }
  b {
    color: var(--text);
    font-weight: 600;
    white-space: nowrap;
  }
  .spent {
    border-style: dashed;
    color: var(--quiet);
  }
  .counters {
    flex-wrap: wrap;
    gap: 0 14px;
    justify-content: start;
    padding: 0;
    color: var(--quiet);
    font-size: var(--small);
    font-weight: 400;
  }
</style>
