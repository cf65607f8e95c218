<script lang="ts">
  import { layOutChart } from '$lib/battle/views/chart/layout';
  import type { Figure } from '$lib/battle/views/figures';
  import { getDisplay } from '$lib/ui/display';
  import ChartPiece from './ChartPiece.svelte';

  /** The fight from the side. It fills its parent, and is drawn larger where the type is larger. */
  let { figures }: { figures: readonly Figure[] } = $props();

  const USUAL_TYPE = 16;
  const display = getDisplay();
  const hatch = $props.id();

  let size = $state.raw<{ width: number; height: number }>();
  const chart = $derived(size && layOutChart(figures, size, display.units));

  function measure(frame: HTMLElement): () => void {
    const observer = new ResizeObserver(([entry]) => {
      const { width, height } = entry!.contentRect;
      const zoom = parseFloat(getComputedStyle(frame).fontSize) / USUAL_TYPE;
      if (width && height) size = { width: width / zoom, height: height / zoom };
    });
    observer.observe(frame);
    return () => observer.disconnect();
  }
</script>

<div {@attach measure}>
  {#if size && chart}
    {const { ticks, axis, ground, broken, pieces } = $derived(chart)}
    <svg viewBox="0 0 {size.width} {size.height}" aria-hidden="true">
      <pattern id={hatch} width="7" height="9" y={ground} patternUnits="userSpaceOnUse">
        <path d="M0 9 7 0" />
      </pattern>
      {#each ticks as { y, text }, index (index)}
        <path class="grid" d="M{axis} {y}H{size.width}" />
        <text x={axis - 5} y={y + 4}>{text}</text>
      {/each}
      <path d="M{axis} 0V{broken ? `${broken - 3}m-5 2 10-4m-10 9 10-4m-5 2V` : ''}{ground}" />
      <rect y={ground} width={size.width} height="9" fill="url(#{hatch})" />
      <path class="ground" d="M0 {ground}H{size.width}" />
      {#each pieces as piece (piece.key)}<ChartPiece {piece} />{/each}
    </svg>
  {/if}
</div>

<style>
  div {
    height: 100%;
    contain: strict;
  }
  svg {
    display: block;
    width: 100%;
    height: 100%;
  }
  path {
    fill: none;
    stroke: var(--edge);
  }
  .grid {
    stroke: var(--rule);
    stroke-width: 0.7;
  }
  .ground {
    stroke: var(--quiet);
  }
  text {
    fill: var(--quiet);
    font-size: 11px;
    text-anchor: end;
  }
</style>
