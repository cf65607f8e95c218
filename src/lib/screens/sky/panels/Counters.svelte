<script lang="ts">
  import { countersOf } from '$lib/battle/combat/counters';
  import type { Creature } from '$lib/battle/sky/creature';
  import { count, text } from '$lib/core/params';
  import { Form } from '$lib/ui/fields/field.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Fold from '$lib/ui/Fold.svelte';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { session } from '$lib/app/session.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import Pips from './Pips.svelte';

  let { creature }: { creature: Creature } = $props();

  const counters = $derived(countersOf(session.battle, creature));
  const form = new Form({ name: text('Name'), max: count('Uses', 3, { min: 1 }) });

  const change = (name: string, by: number) => (): void =>
    session.act({ type: 'changeCounter', creature: creature.id, name, by });

  function add(event: SubmitEvent): void {
    event.preventDefault();
    if (form.check(session.table.units))
      act({ type: 'addCounter', creature: creature.id, ...form.values });
  }
</script>

<Sheet title="{creature.name}: Counters" panel onclose={close}>
  {#each counters as counter (counter.name)}
    {const { name, left, max, own } = $derived(counter)}
    <div class="wrap" role="group" aria-label={name}>
      <span style:flex="1 1 8rem">{name} <Pips {counter} /></span>
      {#if own}
        <button
          class="bare"
          aria-label="Remove"
          onclick={() => act({ type: 'removeCounter', creature: creature.id, name })}
        >
          <Icon path={ICONS.close} />
        </button>
      {/if}
      <button data-repeats disabled={left === max} onclick={change(name, 1)}>Regain</button>
      <button data-repeats disabled={left === 0} onclick={change(name, -1)}>Spend</button>
    </div>
  {/each}
  <Fold title="A counter of your own" open={counters.length === 0}>
    <form class="stack" onsubmit={add}>
      <div class="columns">
        <TextField field={form.fields.name} placeholder="Ki, arrows, 3rd level" />
        <TextField field={form.fields.max} />
      </div>
      <button>Add the counter</button>
    </form>
  </Fold>
</Sheet>
