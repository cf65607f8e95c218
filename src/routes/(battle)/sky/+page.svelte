<script lang="ts">
  import BattleScreen from '../BattleScreen.svelte';
  import DueNow from './DueNow.svelte';
  import Sky from './Sky.svelte';
</script>

<BattleScreen title="Sky" add={{ name: 'Add flyer', sheet: 'AddFlyer' }} turns>
  {#snippet due()}<DueNow />{/snippet}
  <Sky />
</BattleScreen>
