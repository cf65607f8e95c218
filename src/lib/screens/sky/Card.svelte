<script lang="ts">
  import { noteKey } from '$lib/battle/lookup';
  import { clocksOf } from '$lib/battle/ships/status';
  import { notices } from '$lib/battle/views/commands';
  import type { Row } from '$lib/battle/views/rows';
  import { formatNumber } from '$lib/core/words';
  import Alert from '$lib/ui/Alert.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { session } from '$lib/app/session.svelte';
  import ClockLine from '$lib/screens/battle/ClockLine.svelte';
  import { act } from '$lib/screens/battle/sheet.svelte';
  import CardActions from './panels/CardActions.svelte';
  import RowLine from './RowLine.svelte';
  import { runCommand } from './run-command';
  import Tags from './Tags.svelte';

  /** A combatant opened out: its line with how it can move, and then all that is up with it. */
  let { row, inPanel = false }: { row: Row; inPanel?: boolean } = $props();

  const { id, card } = $derived(row);
  const { creatures, notes, scene } = $derived(session.battle);
  const creature = $derived(creatures[id]);
  const score = $derived(
    inPanel && row.initiative !== null ? [`Init ${formatNumber(row.initiative)}`] : [],
  );
  const note = $derived(notes[noteKey(id)]);
</script>

<div class="card">
  <RowLine
    {row}
    {inPanel}
    state={[card.movement, ...score].map((text) => ({ text, tone: 'plain' }))}
  />
  <Tags tags={card.tags} />
  {#if creature}
    {#each notices(session.battle, creature, session.table, card.falling) as { commands, ...notice }, index (index)}
      <Alert {...notice}>
        {#each commands as command (command.name)}
          {const isMore = $derived('opens' in command && command.opens === 'Falling')}
          <button
            class={{ bare: isMore }}
            aria-label={command.name}
            onclick={() => runCommand(command, creature)}
          >
            {#if isMore}<Icon path={ICONS.more} />{:else}{command.name}{/if}
          </button>
        {/each}
      </Alert>
    {/each}
    <CardActions {creature} />
  {:else}
    {#each clocksOf(session.battle, id) as clock (clock.id)}<ClockLine {clock} />{/each}
  {/if}
  {#if note}<Alert tone="plain" {note} />{/if}
  {#if scene.turn?.of === id && !scene.turn.inOrder}
    <Alert tone="good" text="It is taking its turn.">
      <button onclick={() => act({ type: 'endTurn' })}>End turn</button>
    </Alert>
  {/if}
</div>

<style>
  .card > :global(:not(:first-child)) {
    margin-bottom: 4px;
  }
  /* A button with no border has room enough around its words. */
  .card > :global(button.bare) {
    margin-block: -4px 0;
  }
  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
  }
</style>
