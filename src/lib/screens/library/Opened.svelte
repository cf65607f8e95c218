<!-- What came in from a file, what did not and why, and the offer of its settings. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import type { BattleRow } from '$lib/format/stored';
  import { formatNumber, plural } from '$lib/core/words';
  import { settings, showSettings } from '$lib/app/settings.svelte';
  import type { Settings } from '$lib/format/settings';
  import { switchBattle } from '$lib/storage/battles';
  import { adoptSettings } from '$lib/storage/settings';
  import { href } from '$lib/ui/links';
  import { Saving } from '$lib/app/saving.svelte';
  import Lines from './Lines.svelte';
  import type { Opened } from './outcomes';
  import { describeRemarks, describeSettings, summarise } from './summary';

  let { opened }: { opened: Opened } = $props();

  const MOST_BATTLES = 8;
  const saving = new Saving();

  const { restored, skipped, aside } = $derived(opened);
  const remarked = $derived(
    describeRemarks([...restored.creatures.added, ...restored.creatures.filled]),
  );
  const differences = $derived(opened.settings && describeSettings(opened.settings, settings));

  function play({ id, battle }: BattleRow): void {
    const page = Object.keys(battle.ships).length > 0 ? '/ships/' : '/sky/';
    void saving.run(
      () => switchBattle(id),
      () => void goto(href(page)),
    );
  }

  const adopt = (theirs: Settings): Promise<void> =>
    saving.run(
      () => adoptSettings(theirs),
      () => showSettings(theirs),
    );
</script>

{#each summarise(opened) as sentence, index (index)}<p>{sentence}</p>{/each}

{#if restored.battles.added.length > 0}
  <ul>
    {#each restored.battles.added.slice(0, MOST_BATTLES) as { row, beside, current } (row.id)}
      <li>
        <button class="entry" onclick={() => play(row)}>
          <span>
            {row.battle.scene.name}
            {#if current}<small>Now the current battle</small>{/if}
            {#if beside}<small>Kept beside yours, which differs</small>{/if}
          </span>
          <span class="go">Play</span>
        </button>
      </li>
    {/each}
  </ul>
{/if}

{#if remarked.length > 0}
  <p class="warning">To check: {plural(remarked.length, 'creature')}.</p>
  <Lines lines={remarked} />
{/if}

{#if skipped.length > 0}
  <p class="warning">Not added: {formatNumber(skipped.length)}.</p>
  <Lines lines={skipped.map((entry) => `${entry.name}: ${entry.why}`)} />
{/if}

{#if aside > 0}
  <p class="warning">Left in the file: {plural(aside, 'record')} that Aloft cannot open.</p>
{/if}

{#if differences}
  <p>Its settings differ from yours: {differences}.</p>
  <button onclick={() => adopt(opened.settings!)}>Use its settings</button>
{/if}
{#if saving.failure}<p class="problem">{saving.failure}</p>{/if}

<style>
  .entry {
    min-height: var(--target);
  }
  li:last-child .entry {
    border-bottom: 0;
  }
  ul {
    border-top: 1px solid var(--rule);
  }
  .go {
    flex: none;
    color: var(--control);
  }
  .warning {
    color: var(--amber);
  }
</style>
