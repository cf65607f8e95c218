<script lang="ts">
  import { duePrompts } from '$lib/battle/views/due';
  import { landingChoices } from '$lib/battle/views/landing-choices';
  import { promptBasis, promptView } from '$lib/battle/views/prompts';
  import { BASES } from '$lib/rules/ruling';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import Replies from '../Replies.svelte';

  const { battle } = $derived(session);
  const prompts = $derived(duePrompts(battle));

  $effect(() => {
    if (prompts.length === 0) close();
  });
</script>

<Sheet title="Due" panel onclose={close}>
  {#each prompts as prompt (prompt.id)}
    {const { creature } = $derived(prompt)}
    {const name = $derived(battle.creatures[creature]?.name)}
    {const { topic, text, odds, damage } = $derived(
      promptView(battle, prompt, session.table.units),
    )}
    {const passed = $derived(prompt.kind === 'landing' && landingChoices(battle, prompt).passed)}
    <div class="prompt" role="group" aria-label="{name}, {topic}">
      <p>
        <strong data-tone={damage ? 'bad' : 'warn'}>{name}:</strong>
        {text}{odds ? ` · ${odds}` : ''}
        <small>{BASES[promptBasis(session.battle, prompt)]}</small>
      </p>
      <div class="wrap">
        {#if passed}
          <button onclick={() => act({ type: 'fallOnto', creature, onto: passed.id })}>
            Land on {passed.name}
          </button>
        {/if}
        <Replies {prompt} roomy />
      </div>
    </div>
  {/each}
  {#if prompts.length > 1}
    <button onclick={() => act({ type: 'waveOff', prompts: prompts.map(({ id }) => id) })}>
      Wave them all off
    </button>
  {/if}
</Sheet>

<style>
  .prompt {
    display: grid;
    gap: 6px;
    padding-top: 10px;
    border-top: 1px solid var(--rule);
    font-size: 0.9375rem;
  }
  strong {
    color: var(--tone);
    font-weight: 600;
  }
  small {
    display: block;
    font-style: italic;
  }
  .wrap {
    gap: 4px;
    justify-content: end;
    font-size: 0.875rem;
  }
  .wrap :global(button) {
    padding-inline: 8px;
  }
</style>
