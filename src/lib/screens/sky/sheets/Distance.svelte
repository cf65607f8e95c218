<script lang="ts">
  import { turnOrder } from '$lib/battle/turns/order';
  import { combatant } from '$lib/battle/lookup';
  import { heightBetween } from '$lib/battle/space';
  import { distance } from '$lib/rules/distance';
  import Answer from '$lib/ui/Answer.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Stepper from '$lib/ui/fields/Stepper.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { close } from '$lib/screens/battle/sheet.svelte';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { length } from '$lib/core/params';
  import { session } from '$lib/app/session.svelte';

  const form = new Form({ across: length('Across') });
  const everyone = turnOrder(session.battle);
  const first = session.battle.scene.turn?.of ?? everyone[0]?.id ?? null;
  let from = $state(first);
  let to = $state(everyone.find(({ id }) => id !== first)?.id ?? first);

  const [one, other] = $derived([from, to].map((id) => combatant(session.battle, id ?? '')));
  const up = $derived(one && other ? heightBetween(one, other) : 0);
  const ruling = $derived(distance({ ...form.values, up }, session.table));
</script>

<Sheet title="Distance" onclose={close}>
  <Answer headline={ruling.headline} detail={ruling.detail} problem={form.problem} />
  <Working steps={ruling.working} />
  <Who label="From" among={everyone} bind:chosen={from} />
  <Who label="To" among={everyone} bind:chosen={to} />
  <Stepper field={form.fields.across} />
</Sheet>
