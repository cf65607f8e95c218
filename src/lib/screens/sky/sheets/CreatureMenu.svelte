<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import { subjectIn } from '$lib/battle/sky/subject';
  import { creatureMenu } from '$lib/battle/views/creature-menu';
  import { linkFor } from '$lib/rules/calculators';
  import { RULING_IDS, RULINGS, type RulingId } from '$lib/rules/catalogue';
  import { rulingHref } from '$lib/ui/links';
  import { leaveSheetFor } from '$lib/ui/sheet-history';
  import Menu from '$lib/ui/Menu.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { close } from '$lib/screens/battle/sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import Card from '../Card.svelte';
  import CreatureBlock from '../panels/CreatureBlock.svelte';
  import { currentRows } from '../rows.svelte';
  import { runCommand } from '../run-command';

  let { creature }: { creature: Creature } = $props();

  const row = $derived(currentRows().find(({ id }) => id === creature.id));
  const items = $derived(
    creatureMenu(session.battle, creature).map((command) => ({
      name: command.name,
      run: () => runCommand(command, creature),
    })),
  );

  function calculate(ruling: RulingId): void {
    const { params } = linkFor(ruling, subjectIn(session.battle, creature), session.table);
    leaveSheetFor(rulingHref(ruling, params));
  }
</script>

<Sheet title={creature.name} panel onclose={close}>
  {#if row}<Card {row} inPanel />{/if}
  <Menu {items} short>
    <Menu
      title="Open a calculator, filled in"
      items={RULING_IDS.filter((ruling) => RULINGS[ruling].about === 'creatures').map((ruling) => ({
        name: RULINGS[ruling].name,
        run: () => calculate(ruling),
      }))}
    />
  </Menu>
  <CreatureBlock {creature} />
</Sheet>
