<script lang="ts">
  import type { Snippet } from 'svelte';

  /** What an empty screen shows: a line that says what it is for, and a button to start with. */
  interface Props {
    text: string;
    button: string;
    onclick: () => void;
    children: Snippet;
  }
  let { text, button, onclick, children }: Props = $props();
</script>

<div>
  {@render children()}
  <p>{text}</p>
  <button class="primary" {onclick}>{button}</button>
</div>

<style>
  div {
    display: grid;
    gap: 20px;
    width: min(100%, 20rem);
    margin: 10dvh auto 0;
    color: var(--quiet);
    text-align: center;
  }
</style>
