<script lang="ts">
  /** Small things that are on or off. */
  let { chips }: { chips: { name: string; on: boolean; toggle: () => void }[] } = $props();
</script>

{#if chips.length > 0}
  <div class="wrap">
    {#each chips as { name, on, toggle }, at (at)}
      <button aria-pressed={on} onclick={toggle}>{name}</button>
    {/each}
  </div>
{/if}

<style>
  .wrap {
    gap: 4px;
  }
  button {
    border-color: var(--rule);
    color: var(--quiet);
    font-size: var(--small);
    font-weight: 500;
    line-height: 1.15;
    text-align: left;
  }
  button::before {
    flex: none;
    width: 10px;
    height: 10px;
    border: 1px solid;
    border-radius: 2px;
    content: '';
  }
  [aria-pressed='true'] {
    border-color: var(--control);
    background: none;
    color: var(--control);
  }
  [aria-pressed='true']::before {
    background: currentColor;
  }
</style>
