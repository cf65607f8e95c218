<script lang="ts">
  import type { Tone } from '$lib/rules/ruling';

  /** A level gauge: zones between limits, and a needle. */
  interface Props {
    label: string;
    /** From left to right. The last `to` is the end of the scale; `limit` is written at a zone's end. */
    zones: readonly { to: number; tone: Tone; limit?: string }[];
    value: number;
  }
  let { label, zones, value }: Props = $props();

  const end = $derived(zones.at(-1)?.to || 1);
</script>

<div role="img" aria-label={label}>
  {#each zones as zone, index (index)}
    <span
      data-tone={zone.tone}
      style:width="{((zone.to - (zones[index - 1]?.to ?? 0)) / end) * 100}%"
    >
      <small>{zone.limit}</small>
    </span>
  {/each}
  <i style:left="{Math.min(value / end, 1) * 100}%"></i>
</div>

<style>
  div {
    position: relative;
    display: flex;
    height: 14px;
    margin-block: 8px 1.1rem;
  }
  span {
    position: relative;
    border: 1px solid var(--tone);
  }
  [data-tone='warn'] {
    background: repeating-linear-gradient(135deg, var(--tone) 0 1px, transparent 0 5px);
  }
  [data-tone='bad'] {
    background: var(--tone);
  }
  small {
    position: absolute;
    top: 100%;
    right: 0;
    margin-top: 2px;
    font-size: 0.75rem;
    white-space: nowrap;
    translate: 50%;
  }
  i {
    position: absolute;
    inset-block: -8px -2px;
    width: 11px;
    margin-left: -5.5px;
    background: var(--text);
    clip-path: polygon(0 0, 100% 0, 62% 28%, 62% 100%, 38% 100%, 38% 28%);
  }
</style>
