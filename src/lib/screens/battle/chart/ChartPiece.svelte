<svelte:options namespace="svg" />

<script lang="ts">
  import type { Piece } from '$lib/battle/views/chart/pieces';
  import TokenShape from './TokenShape.svelte';

  let { piece }: { piece: Piece } = $props();

  const SHIPS = {
    airship: 'M-23-5C-14-17 28-18 28-5S-14 7-23-5l-6-5V0zM-11 2.5V8M15 3V8M-18 8H22l-5 7H-13z',
    seaShip: 'M-27 7H27l-7 8H-21zM-13 4V-13L-25 4zM13 4V-15L26 4z',
  };
</script>

<g transform="translate({piece.x} {piece.y})">
  {#if piece.is === 'label'}
    {const x = $derived({ start: -0.5, middle: 0, end: 0.5 }[piece.align] * (piece.width - 4))}
    <text {x} y="4" text-anchor={piece.align} class={{ warns: piece.warns }}>{piece.text}</text>
  {:else if piece.is === 'plumb'}
    <path class="plumb" d="M0 {1 - piece.height / 2}v{piece.height - 2}" />
    <path class="drops" d={piece.drops.map((y) => `M-3 ${y - piece.y}h6`).join('')} />
  {:else if piece.kind === 'creature'}
    {#if piece.acting}<circle r="15.5" />{/if}
    <TokenShape token={piece.token} />
  {:else}
    <path class={['ship', { acting: piece.acting }]} d={SHIPS[piece.kind]} />
    <g transform="translate({piece.kind === 'airship' ? 2 : 0} -5) scale(.8)">
      <TokenShape token={piece.token} />
    </g>
  {/if}
</g>

<style>
  text {
    fill: var(--quiet);
    font-size: 11px;
    /* A grid line stops short of the letters. */
    stroke: var(--ground);
    stroke-width: 4;
    stroke-linejoin: round;
    paint-order: stroke;
  }
  .warns {
    fill: var(--vermilion);
  }
  .plumb,
  .drops {
    stroke: var(--vermilion);
    stroke-width: 1.6;
  }
  .plumb {
    stroke-dasharray: 2 3;
  }
  .ship,
  circle {
    fill: var(--ground);
    stroke: var(--quiet);
    stroke-linejoin: round;
  }
  .acting,
  circle {
    stroke: var(--text);
    stroke-width: 1.6;
  }
</style>
