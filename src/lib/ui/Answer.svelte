<script lang="ts">
  import type { Tone } from '$lib/rules/ruling';

  /** The headline of a ruling. It stays mounted and keeps its height, whatever it holds. */
  interface Props {
    headline?: string;
    detail?: string;
    tone?: Tone;
    /** Shown in place of any answer. */
    problem?: string | null;
  }
  let { headline = '', detail = '', tone = 'plain', problem = null }: Props = $props();
</script>

<div data-tone={problem ? 'bad' : tone}>
  <output
    aria-label="Answer"
    class={problem ? 'message' : 'numeral'}
    style:--letters={headline.length || 1}
  >
    {problem ?? headline}
  </output>
  <p>{problem ? '' : detail}</p>
</div>

<style>
  div {
    container-type: inline-size;
    min-height: 5.5rem;
  }
  output {
    display: block;
    color: var(--tone);
    /* As large as fits on one line. */
    font-size: clamp(1.25rem, 165cqw / var(--letters), 2.5rem);
    line-height: 1.2;
  }
  .message {
    font-size: 1.0625rem;
    line-height: 1.3;
  }
  p {
    color: var(--quiet);
    font-size: 0.9375rem;
    line-height: 1.25;
  }
</style>
