<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements';
  import Icon from '$lib/ui/Icon.svelte';

  /** A page's main text box, with a button to clear it that is big enough for a thumb. */
  interface Props extends HTMLInputAttributes {
    value: string;
    input?: HTMLInputElement;
  }
  let { value = $bindable(), input = $bindable(), ...attributes }: Props = $props();

  function clear(): void {
    value = '';
    input?.focus();
  }
</script>

<div>
  <input
    bind:this={input}
    bind:value
    type="search"
    autocomplete="off"
    autocapitalize="off"
    spellcheck="false"
    {...attributes}
  />
  {#if value}
    <button type="button" class="bare" aria-label="Clear" onclick={clear}>
      <Icon name="close" />
    </button>
  {/if}
</div>

<style>
  div {
    position: relative;
  }
  input {
    min-height: var(--main-target);
    padding-right: var(--target);
    font-size: 1.125rem;
  }
  input::-webkit-search-cancel-button {
    display: none;
  }
  button {
    position: absolute;
    inset: 0 0 0 auto;
    padding: 0;
  }
</style>
