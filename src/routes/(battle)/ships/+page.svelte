<script module lang="ts">
  import { browser } from '$app/environment';
  import { Late } from '$lib/ui/late.svelte';

  const contents = new Late(() => import('./Board.svelte'));
  if (browser) void contents.load();
</script>

<script lang="ts">
  import BattleScreen from '../BattleScreen.svelte';
  import Empty from '../Empty.svelte';
  import { session } from '../session.svelte';
  import { show } from '../sheet.svelte';
  import ShipDrawing from '../ShipDrawing.svelte';

  const Board = $derived(contents.module?.default);
</script>

<BattleScreen title="Ships" add={{ name: 'Add ship', sheet: 'AddShip' }} {contents}>
  <Board />
  {#if Object.keys(session.battle.ships).length === 0}
    <Empty
      text="Put a ship on the board, then tap any gauge to damage it."
      button="Choose a ship"
      onclick={() => show('AddShip')}
    >
      <ShipDrawing />
    </Empty>
  {/if}
</BattleScreen>
