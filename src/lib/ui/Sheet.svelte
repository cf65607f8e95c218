<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { ICONS } from './icons';
  import { keepFocus } from './sheet-focus';
  import { closeOnBack, leaveSheetFor } from './sheet-history';

  /** A modal sheet in thumb reach. It is open for as long as it is mounted. */
  interface Props {
    title: string;
    /** Keeps its height while its content changes, so that nothing moves under a finger. */
    tall?: boolean;
    onclose: () => void;
    children: Snippet;
  }
  let { title, tall = false, onclose, children }: Props = $props();

  const id = $props.id();
  let dialog: HTMLDialogElement;

  onMount(() => {
    const refocus = keepFocus();
    dialog.showModal();
    const release = closeOnBack(() => onclose());
    return () => {
      release();
      refocus();
    };
  });

  function onclick(event: MouseEvent): void {
    if (event.target === dialog) return onclose();
    const link = (event.target as Element).closest('a');
    if (!link) return;
    event.preventDefault();
    leaveSheetFor(link.href);
  }
</script>

<dialog bind:this={dialog} class={{ tall }} aria-labelledby={id} {onclose} {onclick}>
  <header>
    <h2 {id} class="grow">{title}</h2>
    <button class="bare" aria-label="Close" onclick={onclose}><Icon path={ICONS.close} /></button>
  </header>
  <div class="stack">{@render children()}</div>
</dialog>

<style>
  dialog {
    --tone: initial;
    --least: initial;
    display: flex;
    flex-direction: column;
    width: 100%;
    max-width: 30rem;
    max-height: calc(100dvh - 12px - env(safe-area-inset-top));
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
  }
  @media (min-width: 45rem) {
    dialog {
      margin: auto;
      border: 1px solid var(--edge);
      border-radius: 16px;
    }
  }
</style>
