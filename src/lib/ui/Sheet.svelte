<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { ICONS } from './icons';
  import { keepFocus } from './sheet-focus';
  import { leaveSheetFor, takeOver } from './sheet-history';
  import { fitAboveKeyboard, keepFieldInView } from './sheet-keyboard';
  import { showAsPanel } from './sheet-panel';

  /** A sheet in thumb reach. It is open for as long as it is mounted, and closes any other. */
  interface Props {
    title: string;
    /** Not modal: the top of the page stays in sight, and can be tapped. */
    panel?: boolean;
    /** Keeps its height while its content changes, so that nothing moves under a finger. */
    tall?: boolean;
    /** What was typed is restored when it next opens, so a tap outside may close it. */
    keepsTyping?: boolean;
    onclose: () => void;
    children: Snippet;
    /** Stays in view beneath what scrolls, and never covers it. */
    footer?: Snippet;
  }
  let {
    title,
    panel = false,
    tall = false,
    keepsTyping = false,
    onclose,
    children,
    footer,
  }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const refocus = keepFocus();
    const stopListening = panel ? showAsPanel(dialog, () => onclose()) : void dialog.showModal();
    const stopFitting = fitAboveKeyboard(dialog);
    const release = takeOver(() => onclose());
    return () => {
      stopListening?.();
      stopFitting();
      release();
      refocus();
    };
  });

  /** A tap outside is how people put a keyboard away, so it must not cost them their typing. */
  let typed = false;
  const oninput = ({ target }: Event): void => {
    typed ||= (target as Element).matches('input:not([type=checkbox], [type=radio]), textarea');
  };

  /** The browser reports Escape a moment late, by when another sheet may have taken this one's place. */
  const closed = ({ target }: Event): void => void ((target as Element).isConnected && onclose());

  function onclick(event: MouseEvent): void {
    if (event.target === dialog) return panel || (typed && !keepsTyping) ? undefined : onclose();
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    leaveSheetFor(link.href);
  }
</script>

<dialog
  bind:this={dialog}
  class={{ tall, panel }}
  aria-labelledby={id}
  onclose={closed}
  {onclick}
  {oninput}
>
  <header>
    <h2 {id} class="grow">{title}</h2>
    <button class="bare" aria-label="Close" onclick={onclose}><Icon path={ICONS.close} /></button>
  </header>
  <div class="stack" {@attach keepFieldInView}>{@render children()}</div>
  {#if footer}<footer>{@render footer()}</footer>{/if}
</dialog>

<style>
  dialog {
    --tone: initial;
    --least: initial;
    --view-top: 0px;
    --view-height: 100%;
    --room: calc(var(--view-height) - 12px - env(safe-area-inset-top));
    top: var(--view-top);
    bottom: calc(100% - var(--view-top) - var(--view-height));
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 30rem;
    max-height: var(--room);
    margin: auto auto 0;
    padding: 0;
    border: 0;
    border-top: 1px solid var(--edge);
    border-radius: 16px 16px 0 0;
    background: var(--ground);
    color: var(--text);
  }
  .tall {
    height: 88dvh;
  }
  /* It stops short of the chart, unless the screen is too low for a keypad as well. */
  .panel {
    position: fixed;
    z-index: 3;
    max-height: min(var(--room), max(80dvh - 33px - env(safe-area-inset-top), 33rem));
    box-shadow: 0 -8px 24px -8px var(--veil);
  }
  .panel header {
    padding-block: 4px 0;
  }
  dialog::backdrop {
    background: var(--veil);
  }
  header {
    display: flex;
    align-items: center;
    padding: 8px 6px 4px var(--gutter);
  }
  div {
    flex: 1 1 auto;
    grid-auto-rows: max-content;
    padding: 4px var(--gutter) calc(var(--gutter) + env(safe-area-inset-bottom));
    overflow-y: auto;
    overscroll-behavior: contain;
    /* A field's label is above it, and its problem below. */
    scroll-padding-block: 1.5rem;
  }
  div:has(+ footer) {
    padding-bottom: 8px;
  }
  footer {
    display: grid;
    gap: 4px;
    padding: 4px var(--gutter) calc(var(--gutter) + env(safe-area-inset-bottom));
  }
  @media (min-width: 45rem) {
    dialog {
      margin: auto;
      border: 1px solid var(--edge);
      border-radius: 16px;
    }
    .panel {
      max-width: min(30rem, 50%);
      margin: auto max(8px, 50% - 34rem) 8px auto;
    }
  }
</style>
