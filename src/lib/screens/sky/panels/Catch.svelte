<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import { catchView } from '$lib/battle/views/catches';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import Token from '../Token.svelte';

  /** `creature` is a faller, or a flyer that might catch one. */
  let { creature }: { creature: Creature } = $props();

  const AT_FIRST = 4;

  const { title, choices } = $derived(catchView(session.battle, creature, session.table));
  let all = $state(false);
  const shown = $derived(all ? choices : choices.slice(0, AT_FIRST));
</script>

<Sheet panel {title} onclose={close}>
  <ul>
    {#each shown as { who, where, how, lines, action } (who.id)}
      <li>
        <button type="button" class="entry" onclick={() => act(action)}>
          <Token of={who} />
          <span>
            <span class="first">
              <span><b>{who.name}</b> <small>{where}</small></span>
              <span class="verdict" data-tone={how.tone}>{how.text}</span>
            </span>
            {#each lines as { text, tone } (text)}<small data-tone={tone}>{text}</small>{/each}
          </span>
        </button>
      </li>
    {:else}
      <li class="hint">There is no catch to make now.</li>
    {/each}
  </ul>
  {#if shown.length < choices.length}
    <button type="button" class="bare" onclick={() => (all = true)}>
      {choices.length - shown.length} more
    </button>
  {/if}
  {#if choices[0]?.working.length}<Working steps={choices[0].working} />{/if}
</Sheet>

<style>
  .entry {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr);
    gap: 10px;
    min-height: var(--main-target);
  }
  .entry > span {
    display: grid;
  }
  .first {
    display: flex;
    flex-wrap: wrap;
    gap: 0 12px;
    align-items: baseline;
    justify-content: space-between;
  }
  .first small {
    display: inline;
  }
  .verdict {
    color: var(--tone);
    font-size: 0.9375rem;
  }
  small[data-tone]:not([data-tone='plain']) {
    color: var(--tone);
  }
</style>
