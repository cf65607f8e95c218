<script lang="ts">
  import { statsOf } from '$lib/battle/lookup';
  import { featherOf } from '$lib/battle/effects/effect';
  import type { Creature } from '$lib/battle/sky/creature';
  import type { RowView } from '$lib/battle/views/creature-rows';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import Alert from '$lib/ui/Alert.svelte';
  import AltitudeButton from '$lib/screens/battle/AltitudeButton.svelte';
  import { session } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';
  import HpButton from './HpButton.svelte';
  import Row from './Row.svelte';
  import Tags from './Tags.svelte';

  let { creature, creatureRows }: { creature: Creature; creatureRows: RowView } = $props();

  const { id, hp, on } = $derived(creature);
  const stats = $derived(statsOf(session.battle, creature));
  const release = (): void => session.act({ type: 'release', creature: id });
</script>

<Row of={creature} about={creatureRows.movement} onopen={() => show('CreatureMenu', { creature })}>
  {#snippet buttons()}
    <AltitudeButton of={creature} />
    <button class="order" onclick={() => show('Conditions', { creature })}>
      <Icon path={ICONS.conditions} />Conditions
    </button>
    <HpButton
      name="HP"
      gauge={hp === null ? null : { hp, max: stats.hp ?? hp }}
      onclick={() => show('HitPoints', { creature })}
    />
  {/snippet}
  <Tags tags={creatureRows.tags} />
  {#if on?.kind === 'held'}
    <Alert text="Grappled{on.dc === null ? '' : `, escape DC ${on.dc}`}.">
      <button onclick={release}>Let go, or break free</button>
    </Alert>
  {:else if on?.kind === 'clinging'}
    {const other = $derived(on.choice === 'half' ? 'fall' : 'half')}
    <Alert
      text={on.choice === 'half'
        ? 'The flyer breaks free with disadvantage.'
        : 'The flyer cannot break free.'}
    >
      <button onclick={() => session.act({ type: 'cling', creature: id, choice: other })}>
        {other === 'half' ? 'Allow half speed' : 'Drag it down'}
      </button>
      <button onclick={release}>Comes off</button>
    </Alert>
  {/if}
  {#if creatureRows.falling}
    <Alert tone="bad" title="Falling:" text={creatureRows.falling}>
      {#if !featherOf(creature)}<button
          onclick={() => session.act({ type: 'featherFall', creatures: [id] })}
        >
          Feather fall
        </button>{/if}
      <button
        class="bare"
        aria-label="Change the fall"
        onclick={() => show('Falling', { creature })}
      >
        <Icon path={ICONS.more} />
      </button>
    </Alert>
  {/if}
</Row>
