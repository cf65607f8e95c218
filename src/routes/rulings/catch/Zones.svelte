<script lang="ts">
  import type { Reach } from '$lib/rules/catch-reach';
  import type { TableSettings } from '$lib/rules/settings';
  import { formatLength } from '$lib/core/units';
  import { zone } from './outline';

  /** What each way reaches, and the faller: a dot, or a line where only its height is known. */
  interface Props {
    value: Reach;
    across: number | null;
    below: number;
    table: TableSettings;
  }
  let { value, across, below, table }: Props = $props();

  const ROOM = { width: 170, height: 140 };
  const NAMES = [
    ['fly', 'Speed'],
    ['dash', 'Dash'],
    ['dive', 'Dive'],
  ] as const;

  const { limits } = $derived(value);
  const [up, down] = $derived([Math.max(limits.dash, -below), Math.max(limits.dive, below)]);
  const wide = $derived(Math.max(limits.dive, across ?? 0));
  const scale = $derived(1 / (Math.max(wide / ROOM.width, (up + down) / ROOM.height) || 1));
  const [x, y] = $derived([(across ?? 0) * scale, below * scale]);
</script>

<svg viewBox="-20 -6 350 152" aria-hidden="true">
  <g transform="translate(0 {up * scale})">
    {#each [...NAMES].reverse() as [way] (way)}
      <polygon
        class={{ used: way === value.way }}
        points={zone(way, limits[way] * scale, table.diagonals).join(' ')}
      />
    {/each}
    <g class="faller" data-tone={value.way ? 'plain' : 'bad'}>
      <path d={across === null ? `M0 ${y}H${ROOM.width}` : `M0 0L${x} ${y}`} />
      <circle r="4" cx={x} cy={y} />
    </g>
    <path class="catcher" d="M-9-6L0 0L9-6L0 5Z" />
  </g>
  {#each NAMES as [way, name], row (way)}
    <g class={{ used: way === value.way }} transform="translate(204 {46 + row * 28})">
      {#if way === value.way}<polygon class="used" points="-18,-10 -8,-10 -8,0 -18,0" />{/if}
      <text>{name}</text>
      <text x="125" text-anchor="end">{formatLength(limits[way], table.units)}</text>
    </g>
  {/each}
</svg>

<style>
  svg {
    width: 100%;
    height: 9.5rem;
    fill: var(--quiet);
    font: 600 min(0.875rem, 18px) var(--serif);
  }
  polygon {
    fill: var(--ground);
    stroke: var(--edge);
  }
  polygon.used {
    fill: color-mix(in srgb, var(--control) 25%, var(--ground));
    stroke: var(--control);
  }
  g.used {
    fill: var(--control);
  }
  .catcher {
    fill: var(--text);
  }
  .faller {
    fill: var(--tone);
  }
  .faller path {
    stroke: var(--tone);
    stroke-width: 2;
    stroke-dasharray: 2 4;
  }
</style>
