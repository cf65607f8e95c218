<script lang="ts">
  import { gatherCrowds } from '$lib/battle/views/crowd-rows';
  import { gradual } from '$lib/ui/gradual.svelte';
  import { session } from '$lib/app/session.svelte';
  import Card from './Card.svelte';
  import Crowd from './Crowd.svelte';
  import RowLine from './RowLine.svelte';
  import { currentRows } from './rows.svelte';

  const actor = $derived(session.battle.scene.turn?.of);
  const card = $derived(currentRows().find(({ id }) => id === actor));
  const others = $derived(currentRows().filter((row) => row !== card));

  const opened = $state<Record<string, boolean>>({});
  const lines = $derived(
    gatherCrowds(session.battle, others, session.table.units).flatMap((row) => [
      { row, inCrowd: false },
      ...('members' in row && opened[row.id] ? row.members : []).map((member) => ({
        row: member,
        inCrowd: true,
      })),
    ]),
  );
  const shown = gradual(() => lines, 8);

  // A new turn brings the chart and the card back into view.
  let cardElement = $state<HTMLElement>();
  let opening = true;
  $effect(() => {
    if (actor && !opening) {
      scrollTo(0, 0);
      cardElement?.scrollIntoView({ block: 'nearest' });
    }
    opening = false;
  });
</script>

<div class="rows">
  {#if card}
    <section bind:this={cardElement} class="card" aria-label={card.name} aria-current="true">
      <Card row={card} />
    </section>
  {/if}
  {#each shown() as { row, inCrowd } (row.id)}
    <section class={{ inCrowd }} aria-label={row.name} aria-current={row.acting || undefined}>
      {#if 'members' in row}
        <Crowd
          crowd={row}
          open={opened[row.id] ?? false}
          onclick={() => (opened[row.id] = !opened[row.id])}
        />
      {:else}
        <RowLine {row} />
      {/if}
    </section>
  {/each}
</div>

<style>
  section {
    padding-inline: 12px;
    border-bottom: 1px solid var(--rule);
  }
  section:not(.card) {
    content-visibility: auto;
    contain-intrinsic-size: auto 51px;
  }
  [aria-current] {
    box-shadow: inset 3px 0 var(--control);
  }
  .card {
    background: var(--sunken);
  }
  .inCrowd {
    padding-left: 24px;
  }
</style>
