<script lang="ts">
  import type { Tone } from '$lib/rules/ruling';

  let { tags }: { tags: readonly { text: string; tone: Tone }[] } = $props();
</script>

{#if tags.length}
  <ul>
    {#each tags as { text, tone }, index (index)}<li data-tone={tone}>{text}</li>{/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 4px;
  }
  li {
    padding: 1px 7px;
    border-radius: 4px;
    background: var(--raised);
    color: var(--tone);
    font-size: var(--small);
  }
</style>
