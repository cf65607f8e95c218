<script lang="ts">
  import { onMount, type Snippet } from 'svelte';
  import { combatants } from '$lib/battle/lookup';
  import { keepAwake } from '$lib/offline/wake-lock';
  import { settings } from '$lib/app/settings.svelte';
  import { describeRules } from '$lib/rules/settings';
  import { afterPaint } from '$lib/ui/after-paint';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import { NOT_LOADED, type Late } from '$lib/ui/late.svelte';
  import PageTitle from '$lib/ui/PageTitle.svelte';
  import Alert from '$lib/ui/Alert.svelte';
  import Dock from './Dock.svelte';
  import { session, taps } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';
  import SheetHost, { sheets } from './SheetHost.svelte';

  /** What the board and the sky share: the heading, the dock, and the sheets. */
  interface Props {
    title: string;
    add: { name: string; sheet: 'AddShip' | 'AddCreature' };
    /** What draws the ships or creatures. A battle in which nothing has happened does not wait for it. */
    contents: Late<unknown>;
    /** The page runs turns before they have started, and its heading is the round. */
    turns?: boolean;
    /** Beside the heading, once someone is in the battle. */
    controls?: Snippet;
    /** The prompt that is due, which takes the place of the dock's status. */
    due?: Snippet;
    children: Snippet;
  }
  let { title, add, contents, turns = false, controls, due, children }: Props = $props();

  let hydrated = $state(false);
  const drawable = $derived(contents.module !== undefined || session.row?.seq === 0);
  const ready = $derived(hydrated && session.row !== null && drawable);
  const underWay = $derived(ready && turns && combatants(session.battle).length > 0);
  const opened = $derived(ready || session.problem !== null);
  const ownRules = $derived(
    ready && describeRules(session.battle.scene.rules, settings, settings.units),
  );

  onMount(() => {
    hydrated = true;
    return keepAwake();
  });
  $effect(() => {
    if (opened) return afterPaint(() => [sheets, taps].map((part) => part.load()));
  });
</script>

<div class={{ turns }}>
  <PageTitle {title} heading={underWay ? `Round ${session.battle.scene.round}` : title}>
    {#if underWay}{@render controls?.()}{/if}
    <button
      class={{ bare: turns }}
      aria-label={add.name}
      disabled={!ready}
      onclick={() => show(add.sheet)}
    >
      <Icon path={ICONS.plus} />{turns ? '' : add.name}
    </button>
    <button
      class="bare"
      aria-label="Battle menu"
      disabled={!ready}
      onclick={() => show('BattleMenu')}
    >
      <Icon path={ICONS.more} />
    </button>
  </PageTitle>
</div>

<div class="stack">
  {#if hydrated && session.problem}
    <div role="alert">
      <Alert tone="bad" text="{session.problem} Rulings still work.">
        <button onclick={() => show('Battles')}>Battles</button>
      </Alert>
    </div>
  {/if}
  {#if contents.failed || sheets.failed || taps.failed}
    <div role="alert">
      <Alert tone="bad" text={NOT_LOADED}>
        <button onclick={() => location.reload()}>Reload</button>
      </Alert>
    </div>
  {/if}
  {#if ownRules}
    <Alert text="This battle plays with {ownRules}, unlike the table.">
      <button onclick={() => session.act({ type: 'setRules', rules: { ...settings } })}>
        Use the table’s
      </button>
    </Alert>
  {/if}
  {#if ready}{@render children()}{/if}
</div>

<Dock row={ready ? session.row : null} {turns} {due} />

{#if hydrated}<SheetHost />{/if}

<style>
  .turns {
    --title-height: var(--target);
  }
  .turns :global(h1) {
    font-size: min(1.375rem, 7vw);
    white-space: nowrap;
  }
  .turns button {
    padding-inline: 0;
  }
  .stack {
    gap: 8px;
  }
</style>
