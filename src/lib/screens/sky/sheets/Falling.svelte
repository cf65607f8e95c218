<script lang="ts">
  import { driftOf } from '$lib/battle/effects/effect';
  import { chosenDeck, decksInReach } from '$lib/battle/sky/descent';
  import { isDead, type Creature } from '$lib/battle/sky/creature';
  import { carrierOf } from '$lib/battle/sky/groups';
  import { subjectIn } from '$lib/battle/sky/subject';
  import { fall as fallRuling } from '$lib/rules/fall';
  import { fallInput } from '$lib/rules/fall-input';
  import { has } from '$lib/rules/subject';
  import Menu from '$lib/ui/Menu.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { feet } from '$lib/app/show-length';
  import { session } from '$lib/app/session.svelte';

  let { creature }: { creature: Creature } = $props();

  const { id } = $derived(creature);
  const carrier = $derived(carrierOf(session.battle, creature));
  const { fall } = $derived(carrier);
  const fallsFreely = $derived(!isDead(creature) && driftOf(carrier) === undefined);
  const decks = $derived(fall ? decksInReach(session.battle, fall) : []);
  const deck = $derived(fall && chosenDeck(session.battle, fall));
  const input = $derived(fallInput(subjectIn(session.battle, creature), session.table));

  const landOn = (onto: string | null) => (): void => act({ type: 'fallOnto', creature: id, onto });
</script>

<Sheet title="{creature.name} is falling" onclose={close}>
  {#if decks.length}
    <Menu
      title="It lands on"
      items={[
        ...decks.map(({ id: onto, name, altitude }) => ({
          name: `${name}, at ${feet(altitude)}`,
          run: landOn(onto),
        })),
        { name: 'The ground', run: landOn(null) },
      ]}
    />
  {/if}
  <Menu
    title="Your call"
    items={[
      {
        name: 'Flies on',
        when: !!fall?.forced,
        run: () => act({ type: 'keepAloft', creature: id, always: false }),
      },
      { name: 'Keep aloft', run: () => act({ type: 'keepAloft', creature: id, always: true }) },
      {
        name: `It hits the ${deck ? 'deck' : 'ground'} now`,
        run: () => act({ type: 'move', id, by: -creature.altitude }),
      },
    ]}
  />
  {#if fallsFreely && has(input, 'height')}<Working
      steps={fallRuling(input, session.table).working}
    />{/if}
</Sheet>
