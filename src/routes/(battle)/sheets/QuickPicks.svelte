<script lang="ts">
  /** Common answers, each of which commits in one tap. */
  let { picks, onpick }: { picks: readonly string[]; onpick: (pick: string) => void } = $props();
</script>

<div class="wrap">
  {#each picks as pick (pick)}<button type="button" onclick={() => onpick(pick)}>
      {pick}
    </button>{/each}
</div>
