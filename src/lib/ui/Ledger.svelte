<script lang="ts">
  import { BASES, type Step } from '$lib/rules/ruling';

  /** A ruling's working, with each step's basis in the margin. */
  let { steps }: { steps: readonly Step[] } = $props();
</script>

<ol>
  {#each steps as step, index (index)}
    <li>
      <p>{step.text}</p>
      <small>
        {#each step.bases as basis (basis)}
          <span class={basis}>{BASES[basis]}</span>
        {/each}
      </small>
    </li>
  {/each}
</ol>

<style>
  ol {
    container-type: inline-size;
    border-top: 1px solid var(--rule);
  }
  li {
    display: grid;
    grid-template-columns: minmax(0, 1fr) min(6.25rem, 34%);
    border-bottom: 1px solid var(--rule);
    break-inside: avoid;
  }
  p {
    padding: 8px 10px 8px 0;
    font-size: 0.9375rem;
  }
  small {
    display: grid;
    align-content: start;
    padding: 10px 0 8px 10px;
    border-left: 3px double var(--rule);
    font-size: 0.75rem;
  }
  .ours,
  .gm {
    color: var(--amber);
    font-style: italic;
  }
  /* With large text there is no room for a margin, and the basis goes under its step. */
  @container (max-width: 14rem) {
    li {
      display: block;
    }
    small {
      margin-bottom: 8px;
      padding-block: 0;
    }
  }
</style>
