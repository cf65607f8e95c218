<svelte:options namespace="svg" />

<script lang="ts">
  import type { TokenView } from '$lib/battle/views/tokens';

  /** A token 24 across, about the origin: round for the party, square for enemies, else a shield. */
  let { token }: { token: TokenView } = $props();

  const OUTLINES = {
    party: 'M0-12a12 12 0 1 0 .01 0z',
    enemy: 'M-7-11H7q4 0 4 4V7q0 4-4 4H-7q-4 0-4-4V-7q0-4 4-4z',
    neutral: 'M-11-11H11V5L0 13-11 5z',
  };
  const { letters, number, side, state, hidden } = $derived(token);
  const text = $derived(letters + (number ?? ''));
</script>

<g class={[side, state, { hidden }]}>
  <path d={OUTLINES[side]} />
  <text y="0.36em" font-size={Math.min(12, 28 / (text.length + 0.4))}>{text}</text>
</g>

<style>
  g {
    --ink: var(--text);
  }
  .party {
    --ink: var(--control);
  }
  .neutral,
  .out {
    --ink: var(--quiet);
  }
  .danger {
    --ink: var(--vermilion);
  }
  path {
    fill: var(--ink);
  }
  text {
    fill: var(--ground);
    font-family: var(--sans);
    font-weight: 700;
    text-anchor: middle;
  }
  :is(.hidden, .out) path {
    fill: var(--ground);
    stroke: var(--ink);
  }
  .hidden path {
    stroke-dasharray: 3 2;
  }
  :is(.hidden, .out) text {
    fill: var(--ink);
  }
  .out text {
    text-decoration: line-through;
  }
</style>
