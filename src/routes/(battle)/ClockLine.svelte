<script lang="ts">
  import { clockFace, isFull, type Clock } from '$lib/battle/ships/clock';
  import { TROUBLE_RULES } from '$lib/rules/ships/trouble';
  import { plural } from '$lib/rules/words';
  import Alert from './Alert.svelte';
  import { feet } from './say';
  import { session } from './session.svelte';
  import { show } from './sheet.svelte';

  let { clock }: { clock: Clock } = $props();

  const { id, name, kind, length, filled, rate, cause } = $derived(clock);
  const full = $derived(isFull(clock));
  const sinks = $derived(
    kind === 'descent' && !session.battle.ships[clock.ship ?? '']?.vessel.surface,
  );

  const text = $derived.by(() => {
    if (rate && full) return 'On the ground. What that costs is your call.';
    if (rate)
      return `${feet(rate)} a round: ${plural((length ?? 0) - filled, 'round')} to the ground.`;
    if (length === null)
      return sinks
        ? 'How fast, or how long it drifts, is your call.'
        : `${filled} so far. Its length is your call.`;
    const why = cause ? ` ${TROUBLE_RULES[cause].name}.` : '';
    return `${clockFace(clock)}${full ? ', full!' : clock.perRound ? ', each round.' : '.'}${why}`;
  });
</script>

<div role="group" aria-label="{name} clock">
  <svg viewBox="-12 -12 24 24" aria-hidden="true" data-tone={full ? 'bad' : 'warn'}>
    <circle r="11" />
    <circle
      class="filled"
      r="4.5"
      pathLength={length || 1}
      stroke-dasharray="{length ? filled : 0} {length || 1}"
    />
  </svg>
  <Alert title="{name}:" {text} tone={full ? 'bad' : kind === 'plain' ? 'plain' : 'warn'}>
    {#if cause}
      <button onclick={() => session.act({ type: 'endClock', clock: id })}>
        {TROUBLE_RULES[cause].remedy}
      </button>
    {/if}
    {#if length !== null && !rate}
      <button
        aria-label="Advance {name}"
        disabled={full}
        onclick={() => session.act({ type: 'advanceClock', clock: id })}
      >
        +1
      </button>
    {/if}
    <button class={{ bare: length !== null }} onclick={() => show('Clock', { clock })}>
      {length !== null ? 'Edit' : sinks ? 'Set rate' : 'Set length'}
    </button>
  </Alert>
</div>

<style>
  div {
    position: relative;
  }
  div :global(p) {
    padding-left: 28px;
  }
  svg {
    position: absolute;
    top: 11px;
    left: 11px;
    width: 22px;
    rotate: -90deg;
    fill: none;
    stroke: var(--tone);
  }
  .filled {
    stroke-width: 9;
  }
</style>
