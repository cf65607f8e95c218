<script lang="ts">
  import type { Prompt } from '$lib/battle/sky/prompt';
  import { repliesTo, type Reply } from '$lib/battle/views/due';
  import { landingChoices } from '$lib/battle/views/landing-choices';
  import { promptView, PROMPT_BASES } from '$lib/battle/views/prompts';
  import { roll } from '$lib/core/dice';
  import { BASES } from '$lib/rules/ruling';
  import { settings } from '$lib/app/settings.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { session } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';

  /** A question on one line, over its answers. */
  let { prompt }: { prompt: Prompt } = $props();

  const name = $derived(session.battle.creatures[prompt.creature]?.name);
  const { topic, text, odds, damage } = $derived(
    promptView(session.battle, prompt, settings.units),
  );

  const passed = $derived(
    prompt.kind === 'landing' && landingChoices(session.battle, prompt).passed,
  );

  function send(reply: Reply): void {
    if (reply.kind === 'word') session.act(reply.action);
    else if (reply.kind === 'roll') session.act(reply.action(roll(reply.dice, Math.random).faces));
    else if (reply.prompt.kind === 'landing') show('Landing', { prompt: reply.prompt });
  }
</script>

<div role="group" aria-label="{name}, {topic}">
  <div class="question">
    <p data-tone={damage ? 'bad' : 'warn'}><strong>{name}:</strong> {text}</p>
    {#if passed}
      <button
        onclick={() =>
          session.act({ type: 'fallOnto', creature: prompt.creature, onto: passed.id })}
      >
        Land on {passed.name}
      </button>
    {/if}
  </div>
  <small>{odds} <i>{BASES[PROMPT_BASES[prompt.kind]]}</i></small>
  {#each repliesTo(session.battle, prompt, settings.units) as reply, index (index)}
    <button aria-label={reply.name} onclick={() => send(reply)}>
      {#if reply.kind === 'roll'}<Icon path={ICONS.dice} />{:else}{reply.name}{/if}
    </button>
  {/each}
  <button
    class="bare"
    aria-label="Wave off"
    onclick={() => session.act({ type: 'waveOff', prompts: [prompt.id] })}
  >
    <Icon path={ICONS.close} />
  </button>
</div>

<style>
  [role='group'] {
    display: flex;
    flex-wrap: wrap;
    gap: 2px 4px;
    align-items: center;
    justify-content: end;
    padding-left: 8px;
    border-left: 3px solid var(--amber);
    font-size: 0.875rem;
    line-height: 1.25;
  }
  [role='group']:has([data-tone='bad']) {
    border-color: var(--vermilion);
  }
  .question {
    display: flex;
    gap: 4px;
    align-items: center;
    justify-content: space-between;
    width: 100%;
  }
  .question button {
    flex: none;
    max-width: 55%;
  }
  strong {
    color: var(--tone);
    font-weight: 600;
  }
  small {
    flex: 1 1 0;
    font-size: 0.75rem;
    overflow-wrap: normal;
  }
  i {
    display: block;
  }
  button {
    padding-inline: 8px;
  }
  /* A landing's four buttons need the whole line. */
  @media (max-width: 23rem) {
    :has(> [data-tone='bad']) + small {
      flex-basis: 100%;
    }
    :has(> [data-tone='bad']) ~ button {
      padding-inline: 4px;
      font-size: 0.75rem;
    }
  }
</style>
