<script lang="ts">
  import { LEGENDARY_RESISTANCE, usesLeft } from '$lib/battle/combat/counters';
  import { saveOutcome, type CalledSave, type SaveTarget } from '$lib/battle/combat/save';
  import type { Creature } from '$lib/battle/sky/creature';
  import { describeHeight, saveNotes } from '$lib/battle/views/targets';
  import { session } from '$lib/app/session.svelte';
  import TargetName from './TargetName.svelte';

  interface Props {
    creature: Creature;
    /** Whose breath or spell it is. */
    user: Creature;
    save: CalledSave;
    /** Absent while it is not among the targets. */
    target: SaveTarget | undefined;
    /** What it would come to. */
    preview: string;
    onchange: (target: SaveTarget | undefined) => void;
  }
  let { creature, user, save, target, preview, onchange }: Props = $props();

  const { id, name } = $derived(creature);
  const outcome = $derived(saveOutcome(session.battle, save, target ?? { id }));
  const saved = $derived(target ? outcome.saved : null);
  const legendary = $derived(target?.result === 'legendary');
  const resistances = $derived(usesLeft(session.battle, creature, LEGENDARY_RESISTANCE));
  const notes = $derived(saveNotes(session.battle, save, creature, outcome));

  /** A second tap takes it out again. */
  const mark = (result: SaveTarget['result']) => (): void =>
    onchange(target?.result === result ? undefined : { ...target, id, result });
</script>

<div role="group" aria-label={name} class={{ among: target }}>
  <button
    class="name"
    aria-pressed={!!target}
    onclick={() => onchange(target ? undefined : { id })}
  >
    <TargetName
      of={creature}
      about={[preview || describeHeight(user, creature, session.table.units), ...notes]
        .filter(Boolean)
        .join(' · ')}
      tone={/dies|dying/.test(preview) ? 'bad' : undefined}
    />
  </button>
  {#if resistances > 0 && (saved === false || legendary)}
    <button
      class="result"
      data-tone="warn"
      aria-label="Legendary Resistance, {resistances} left"
      aria-pressed={legendary}
      onclick={mark(legendary ? 'fails' : 'legendary')}
    >
      Resist
    </button>
  {/if}
  <button class="result" aria-pressed={saved === false} onclick={mark('fails')}>Fails</button>
  <button class="result" aria-pressed={saved === true && !legendary} onclick={mark('saves')}>
    Saves
  </button>
</div>

<style>
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    align-items: center;
    justify-content: end;
    margin-left: -8px;
    padding-block: 3px;
    border-bottom: 1px solid var(--rule);
  }
  .name {
    flex: 1 1 6rem;
    gap: 10px;
    padding: 0 4px 0 5px;
    border: 0;
    border-left: 3px solid transparent;
    border-radius: 0;
    background: none;
  }
  .among .name {
    border-color: var(--control);
  }
  .result {
    padding-inline: 10px;
    border: 0;
    font-size: 0.9375rem;
  }
  .result[aria-pressed='false'] {
    background: var(--sunken);
    color: var(--tone, var(--text));
  }
</style>
