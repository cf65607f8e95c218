<script lang="ts">
  import type { Row } from '$lib/battle/views/rows';
  import { health } from '$lib/rules/ships/subsystems';

  /** A number in a row, over a few words and, for HP, a bar. */
  interface Props {
    value?: string;
    /** Temporary HP, beside the number. */
    extra?: string | null;
    under?: string | null;
    gauge?: Row['hp'];
  }
  let { value, extra, under, gauge }: Props = $props();
</script>

{#if value || extra}<span class="numeral">
    {value}{#if extra}<b>{extra}</b>{/if}
  </span>{/if}
{#if under}<small>{under}</small>{/if}
{#if gauge}
  <i data-tone={health(gauge)} style:width="{Math.min(1, gauge.hp / (gauge.max || 1)) * 100}%"></i>
{/if}

<style>
  .numeral {
    color: var(--text);
    font-size: 1rem;
    line-height: 1.1;
  }
  b {
    color: var(--control);
    font: 600 0.6875rem var(--sans);
  }
  small {
    font-size: 0.6875rem;
    line-height: 1.2;
  }
  i {
    position: absolute;
    inset: auto auto 0 0;
    height: 3px;
    background: var(--tone);
  }
</style>
