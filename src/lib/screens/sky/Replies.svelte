<script lang="ts">
  import type { Prompt } from '$lib/battle/sky/prompt';
  import { repliesTo, type PromptButton } from '$lib/battle/views/due';
  import { roll } from '$lib/core/dice';
  import { settings } from '$lib/app/settings.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { session } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';

  /** A prompt's answers. Wave off is among them where there is room. */
  let { prompt, roomy = false }: { prompt: Prompt; roomy?: boolean } = $props();

  const replies = $derived(repliesTo(session.battle, prompt, settings.units));

  function send(reply: PromptButton): void {
    if (reply.kind === 'word') session.act(reply.action);
    else if (reply.kind === 'roll') session.act(reply.action(roll(reply.dice, Math.random).faces));
    else if (reply.prompt.kind === 'landing') show('Landing', { prompt: reply.prompt });
    else
      show('Save', {
        creature: session.battle.creatures[reply.prompt.attacker]!,
        prompt: reply.prompt,
      });
  }
</script>

{#each replies as reply, index (index)}
  <button aria-label={reply.name} onclick={() => send(reply)}>
    {#if reply.kind === 'roll'}<Icon path={ICONS.dice} />{:else}{reply.name}{/if}
  </button>
{/each}
{#if roomy || replies.length < 2}
  <button class="bare" onclick={() => session.act({ type: 'waveOff', prompts: [prompt.id] })}>
    Wave off
  </button>
{/if}
