<script lang="ts">
  import type { Snippet } from 'svelte';
  import { upNext } from '$lib/battle/views/up-next';
  import type { BattleRow } from '$lib/format/stored';
  import { plural } from '$lib/core/words';
  import { afterPaint } from '$lib/ui/after-paint';
  import Icon from '$lib/ui/Icon.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import { session } from '$lib/app/session.svelte';
  import { FIGHT_ICONS } from '$lib/screens/battle/icons';

  /** Always in view and in one place: what is due or else what just happened, Undo and Redo, and the next turn or round. */
  let { row, turns, due }: { row: BattleRow | null; turns: boolean; due?: Snippet } = $props();

  const scene = $derived(row?.battle.scene);
  const byTurns = $derived(turns || scene?.turn?.inOrder);
  const below = $derived(row && (turns ? upNext(row.battle) : `Round ${row.battle.scene.round}`));
  const asking = $derived(due && row && Object.keys(row.battle.prompts).length > 0);
  const unsaved = $derived(row ? session.unsaved : []);

  // A button that goes with its own tap, as a prompt's answer does, would leave the focus nowhere.
  let status: HTMLElement;
  let tapped = false;
  $effect(() => {
    if (!row || !tapped) return;
    tapped = false;
    return afterPaint(() => {
      if (document.activeElement === document.body) status.focus({ preventScroll: true });
    });
  });

  /** The page keeps room for the dock at its foot, and scrolls the focus clear of it. */
  let height = $state(0);
  function measure(dock: HTMLElement): () => void {
    const { style } = document.documentElement;
    const observer = new ResizeObserver(() => {
      height = dock.offsetHeight;
      style.scrollPaddingBottom = `calc(var(--bar) + ${height}px)`;
    });
    observer.observe(dock);
    return () => {
      observer.disconnect();
      style.scrollPaddingBottom = '';
    };
  }
</script>

<svelte:document onclick={() => (tapped = true)} />

<div style:height="{height}px"></div>
<div class={['dock', { asking }]} {@attach measure} data-seq={row && `${row.id} ${row.seq}`}>
  {#if unsaved[0]}
    <div role="alert">
      <Alert tone="bad" title="Not saved: {plural(unsaved.length, 'tap')}." text={unsaved[0].why}>
        <button onclick={() => session.retry()}>Retry</button>
        <button class="bare" onclick={() => (session.unsaved = [])}>Discard</button>
      </Alert>
    </div>
  {/if}
  <div class="slot">
    <p
      bind:this={status}
      class={session.refusal ? 'problem' : asking ? 'unseen' : 'hint'}
      role="status"
      tabindex="-1"
    >
      {row && (session.refusal ?? row.said)}
    </p>
    {#if row}{@render due?.()}{/if}
  </div>
  <div class="buttons">
    <button class="undo" data-repeats disabled={!row?.undo} onclick={() => session.send('undo')}>
      <Icon path={FIGHT_ICONS.undo} /><span>
        Undo{#if row?.undo}: <span>{row.undo.label}</span>{/if}
      </span>
    </button>
    <button
      class={{ bare: !row?.redo }}
      aria-label={row?.redo ? `Redo: ${row.redo.label}` : 'Redo'}
      data-repeats
      disabled={!row?.redo}
      onclick={() => session.send('redo')}
    >
      <Icon path={FIGHT_ICONS.redo} />
    </button>
    <button
      class="primary"
      aria-label={byTurns ? 'Next turn' : 'Next round'}
      aria-describedby="below"
      disabled={!row}
      onclick={() => session.act({ type: byTurns ? 'nextTurn' : 'nextRound' })}
    >
      {byTurns ? 'Next turn' : 'Next round'}
      <span id="below">{below}</span>
    </button>
  </div>
</div>

<style>
  .dock {
    position: fixed;
    inset: auto 0 var(--bar);
    z-index: 1;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    padding-block: 4px;
    padding-inline: max(12px, 50% - 33rem, env(safe-area-inset-left), env(safe-area-inset-right));
    border-top: 1px solid var(--rule);
    background: var(--ground);
  }
  .asking {
    border-color: var(--amber);
  }
  /* A prompt and the status are of one height, so nothing moves as one gives way to the other. */
  .slot {
    --slot: max(var(--target), 3.38em);
    position: relative;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: center;
    height: var(--slot);
    font-size: min(var(--small), 17px);
  }
  .slot:has(.unseen:focus-visible) {
    outline: 2px solid var(--control);
  }
  p {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 3;
    line-clamp: 3;
    font-size: inherit;
    line-height: 1.12;
  }
  .asking .problem {
    position: absolute;
    inset: auto 0 calc(100% + 5px);
    padding-block: 6px;
    background: var(--ground);
    box-shadow: 0 0 0 100vw var(--ground);
    clip-path: inset(0 -100vw);
    pointer-events: none;
  }
  .buttons {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto 40%;
    gap: 6px;
    font-size: min(1rem, 20px);
  }
  .undo {
    justify-content: start;
    padding-inline: 8px;
    font-size: 0.875em;
    line-height: 1.15;
    text-align: left;
  }
  /* The line breaks before the label, rather than between a number and its unit. */
  .undo span {
    display: inline-block;
    vertical-align: top;
    max-height: 2.3em;
    overflow: hidden;
  }
  .primary {
    flex-direction: column;
    gap: 0;
    padding-block: 0;
    font-size: 1.0625em;
    line-height: 1.2;
  }
  #below {
    max-width: 100%;
    height: 1.2em;
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
    font-size: 0.75em;
    font-weight: 400;
  }
  @media (max-width: 22.5rem) {
    .undo :global(svg) {
      display: none;
    }
  }
  @media (min-width: 45rem) {
    .dock {
      grid-template-columns: repeat(2, minmax(0, 1fr));
      column-gap: 40px;
      align-items: center;
    }
    [role='alert'] {
      grid-column: 1 / -1;
    }
  }
</style>
