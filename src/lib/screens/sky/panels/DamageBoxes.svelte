<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import type { DamageInput } from './damage-input.svelte';

  /** A box for each number that is wanted, under the digits that type into it. */
  interface Props {
    input: DamageInput;
    /** Otherwise the digits come up at a tap on a box. */
    digits?: boolean;
    ontype?: () => void;
    onenter: () => void;
    /** Buttons that go beside the boxes. */
    children?: Snippet;
  }
  let { input, digits = false, ontype, onenter, children }: Props = $props();

  const id = $props.id();
  let tapped = $state(false);
  let chosen = $state(0);
  const { boxes } = $derived(input);
  const current = $derived(Math.min(chosen, boxes.length - 1));
  const text = $derived(input.isTyped ? boxes[current]!.text : '');

  function type(at: number, typed: string): void {
    input.type(at, typed);
    ontype?.();
  }

  /** A real keyboard types into the box, wherever in the panel the focus is. */
  function onkeydown({ key, target }: KeyboardEvent): void {
    if (/^\d$/.test(key) && target instanceof HTMLButtonElement) {
      document.getElementById(`${id}-${current}`)?.focus();
    }
  }
</script>

<svelte:window {onkeydown} />

{#if digits || tapped}
  <div class="digits">
    {#each '1234567890' as key (key)}
      <button class="numeral" data-repeats onclick={() => type(current, text + key)}>{key}</button>
    {/each}
    <button aria-label="Erase" data-repeats onclick={() => type(current, text.slice(0, -1))}>
      <Icon path={ICONS.erase} />
    </button>
  </div>
{/if}
<div class="boxes">
  {#each boxes as { label, text, problem }, at (at)}
    <label class={{ current: at === current && boxes.length > 1 }}>
      <input
        id="{id}-{at}"
        class="numeral"
        inputmode="none"
        autocomplete="off"
        placeholder="0"
        value={text}
        aria-invalid={problem !== null}
        onfocus={({ currentTarget }) => {
          [chosen, tapped] = [at, true];
          if (!input.isTyped) currentTarget.select();
        }}
        oninput={({ currentTarget }) => type(at, currentTarget.value)}
        onkeydown={({ key }) => key === 'Enter' && onenter()}
      />
      <small class={{ problem }}>{problem ?? label}</small>
    </label>
  {/each}
  {@render children?.()}
</div>

<style>
  .digits {
    display: grid;
    grid-template-columns: repeat(6, 1fr);
    gap: 4px;
  }
  .digits button {
    padding: 0;
    border: 0;
    background: var(--sunken);
    color: var(--text);
    font-size: 1.25rem;
  }
  .digits [aria-label] {
    grid-area: 1 / 6 / 3;
  }
  .boxes {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 8px;
    align-items: center;
  }
  label {
    display: flex;
    flex: 1 1 7rem;
    gap: 6px;
    align-items: center;
    border-bottom: 1px solid var(--edge);
  }
  .current,
  label:focus-within {
    border-color: var(--control);
    box-shadow: 0 1px var(--control);
  }
  input {
    flex: none;
    width: 2em;
    padding: 0;
    border: 0;
    outline: 0;
    background: none;
    font-family: var(--serif);
    font-size: 1.75rem;
    font-weight: 600;
    text-align: right;
  }
  small {
    line-height: 1.15;
  }
</style>
