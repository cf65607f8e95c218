<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { ICONS } from './icons';
  import { keepFocus } from './sheet-focus';
  import { leaveSheetFor, takeOver } from './sheet-history';
  import { fitAboveKeyboard, keepFieldInView } from './sheet-keyboard';

  /** A modal sheet in thumb reach. It is open for as long as it is mounted, and closes any other. */
  interface Props {
    title: string;
    /** Keeps its height while its content changes, so that nothing moves under a finger. */
    tall?: boolean;
    /** What was typed is restored when it next opens, so a tap outside may close it. */
    keepsTyping?: boolean;
    onclose: () => void;
    children: Snippet;
    /** Stays in view beneath what scrolls, and never covers it. */
    footer?: Snippet;
  }
  let { title, tall = false, keepsTyping = false, onclose, children, footer }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const refocus = keepFocus();
    dialog.showModal();
    const stopFitting = fitAboveKeyboard(dialog);
    const release = takeOver(() => onclose());
    return () => {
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

  function onclick(event: MouseEvent): void {
    if (event.target === dialog) return typed && !keepsTyping ? undefined : onclose();
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    leaveSheetFor(link.href);
  }
</script>

<dialog bind:this={dialog} class={{ tall }} aria-labelledby={id} {onclose} {onclick} {oninput}>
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
    top: var(--view-top);
    bottom: calc(100% - var(--view-top) - var(--view-height));
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 30rem;
    max-height: calc(var(--view-height) - 12px - env(safe-area-inset-top));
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
  }
</style>
