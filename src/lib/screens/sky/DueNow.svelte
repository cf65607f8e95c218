<!-- The most urgent prompt, on one line. A tap on its words shows its basis, and the rest. -->
<script lang="ts">
  import { duePrompts } from '$lib/battle/views/due';
  import { promptView } from '$lib/battle/views/prompts';
  import { settings } from '$lib/app/settings.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { session } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';
  import Replies from './Replies.svelte';

  const prompts = $derived(duePrompts(session.battle));
</script>

<div aria-live="polite">
  {#each prompts.slice(0, 1) as prompt (prompt.id)}
    {const name = $derived(session.battle.creatures[prompt.creature]?.name)}
    {const { topic, text, odds, damage } = $derived(
      promptView(session.battle, prompt, settings.units),
    )}
    <div class="prompt" role="group" aria-label="{name}, {topic}">
      <button class="question" aria-haspopup="dialog" onclick={() => show('Due')}>
        <span class="unseen">Due:</span>
        <span class="who">
          <strong data-tone={damage ? 'bad' : 'warn'}>{name}</strong>
          {prompts.length > 1 ? `+${prompts.length - 1} more` : ''}<Icon path={ICONS.up} />
        </span>
        <span class="text">{text}{odds ? ` · ${odds}` : ''}</span>
      </button>
      <div class="replies"><Replies {prompt} /></div>
    </div>
  {/each}
</div>

<style>
  .prompt {
    container-type: inline-size;
    display: flex;
    gap: 8px;
    height: var(--slot);
    line-height: 1.12;
  }
  .question {
    display: grid;
    flex: 1;
    grid-template-columns: minmax(0, 1fr);
    gap: 0;
    align-content: center;
    padding: 0;
    border: 0;
    color: var(--text);
    font-weight: 400;
    text-align: left;
  }
  strong {
    overflow: hidden;
    color: var(--tone);
    font-weight: 600;
    text-overflow: ellipsis;
    white-space: nowrap;
  }
  .who {
    display: flex;
    gap: 4px;
    align-items: center;
    color: var(--control);
    white-space: nowrap;
  }
  .who :global(svg) {
    width: 1em;
    stroke-width: 2.5;
  }
  .text {
    display: -webkit-box;
    overflow: hidden;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow-wrap: normal;
  }
  .replies {
    display: flex;
    gap: 4px;
  }
  .replies :global(button) {
    width: min-content;
    max-width: none;
    padding: 0 8px;
    overflow-wrap: normal;
  }
  /* A death save has five answers. The rarest two are then a tap away. */
  @container (max-width: 26em) {
    .replies :global(button:nth-child(n + 4)) {
      display: none;
    }
  }
</style>
