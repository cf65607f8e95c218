<script lang="ts">
  import type { Prompt } from '$lib/battle/sky/prompt';
  import { pose, PROMPT_BASES } from '$lib/battle/sky/questions';
  import { rollD20 } from '$lib/rules/odds';
  import { signed } from '$lib/rules/words';
  import { settings } from '$lib/settings/current.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import Alert from '../Alert.svelte';
  import { session } from '../session.svelte';
  import { show } from '../sheet.svelte';

  let { prompt }: { prompt: Prompt } = $props();

  const name = $derived(session.battle.flyers[prompt.flyer]?.name);
  const { topic, text, replies, check } = $derived(pose(session.battle, prompt, settings.units));

  function rollFor({ dc, bonus }: { dc: number; bonus: number }): void {
    const face = rollD20('normal', Math.random);
    const roll = { dice: `d20 ${signed(bonus)}`, total: face + bonus, faces: [face] };
    session.act({ type: 'answer', prompt: prompt.id, well: roll.total >= dc }, [roll]);
  }
</script>

<div role="group" aria-label="{name}, {topic}">
  <Alert
    title="{name}:"
    {text}
    basis={PROMPT_BASES[prompt.kind]}
    tone={prompt.kind === 'landing' ? 'bad' : 'warn'}
  >
    {#if check}<button aria-label="Roll" onclick={() => rollFor(check)}>
        <Icon path={ICONS.dice} />
      </button>{/if}
    {#if prompt.kind === 'landing'}<button onclick={() => show('Landing', { prompt })}>
        Give damage
      </button>{/if}
    {#each [replies.well, replies.badly] as reply, index (index)}
      {#if reply}
        <button
          onclick={() => session.act({ type: 'answer', prompt: prompt.id, well: index === 0 })}
        >
          {reply}
        </button>
      {/if}
    {/each}
    <button
      class="bare"
      aria-label="Wave off"
      onclick={() => session.act({ type: 'waveOff', prompts: [prompt.id] })}
    >
      <Icon path={ICONS.close} />
    </button>
  </Alert>
</div>
