<script lang="ts">
  import { combatants } from '$lib/battle/lookup';
  import { href } from '$lib/ui/links';
  import { leaveSheetFor } from '$lib/ui/sheet-history';
  import Menu from '$lib/ui/Menu.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { act, close, show } from '../sheet.svelte';
  import { session } from '$lib/app/session.svelte';

  const { name, turn } = $derived(session.battle.scene);
  const company = $derived(combatants(session.battle).length > 1);
</script>

<Sheet title={name} onclose={close}>
  <Menu
    short
    items={[
      { name: 'Initiative', run: () => show('Initiative') },
      { name: 'Stop turns', when: turn?.inOrder === true, run: () => act({ type: 'endTurn' }) },
      { name: 'Next round', when: !turn?.inOrder, run: () => act({ type: 'nextRound' }) },
      { name: 'Log', run: () => show('Log') },
      { name: 'Players’ view', run: () => leaveSheetFor(href('/table/')) },
      { name: 'New battle', run: () => show('NewBattle') },
      { name: 'All battles', run: () => show('Battles') },
      { name: 'Distance', when: company, run: () => show('Distance') },
      { name: 'Wind', run: () => show('Wind') },
      { name: 'Add clock', run: () => show('Clock') },
      { name: 'Fortera field', run: () => show('ForteraField', { ship: null }) },
      { name: 'Rename', run: () => show('RenameBattle') },
    ]}
  />
</Sheet>
