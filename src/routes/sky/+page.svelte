<script module lang="ts">
  import { browser } from '$app/environment';
  import { components, Late } from '$lib/ui/late.svelte';

  const contents = new Late(() =>
    components({
      Sky: import('$lib/screens/sky/Sky.svelte'),
      SkyControls: import('$lib/screens/sky/SkyControls.svelte'),
      DueNow: import('$lib/screens/sky/DueNow.svelte'),
    }),
  );
  if (browser) void contents.load();
</script>

<script lang="ts">
  import { combatants } from '$lib/battle/lookup';
  import { ICONS } from '$lib/ui/icons';
  import Tape from '$lib/ui/pictures/Tape.svelte';
  import BattlePage from '$lib/screens/battle-page/BattlePage.svelte';
  import Empty from '$lib/ui/Empty.svelte';
  import { session } from '$lib/app/session.svelte';
  import { show } from '$lib/screens/battle/sheet.svelte';

  const { Sky, SkyControls, DueNow } = $derived({ ...contents.module });
</script>

<BattlePage title="Sky" add={{ name: 'Add flyer', sheet: 'AddCreature' }} {contents} turns>
  {#snippet controls()}<SkyControls />{/snippet}
  {#snippet due()}<DueNow />{/snippet}
  <Sky />
  {#if combatants(session.battle).length === 0}
    <Empty
      text="Add whoever is in the air, and Aloft remembers who falls, and when."
      button="Choose a flyer"
      onclick={() => show('AddCreature')}
    >
      <div class="sample" aria-hidden="true">
        <Tape
          label=""
          marks={[
            { altitude: 400, text: 'A dragon', icon: ICONS.sky },
            { altitude: 150, text: 'A ship', icon: ICONS.ship },
          ]}
        />
      </div>
    </Empty>
  {/if}
</BattlePage>

<style>
  .sample {
    display: grid;
    height: 9rem;
  }
</style>
