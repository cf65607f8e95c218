<script lang="ts">
  import { untrack } from 'svelte';
  import { asAdded } from '$lib/battle/lookup';
  import { carrying, meeting } from '$lib/battle/sky/flight';
  import type { Creature } from '$lib/battle/sky/creature';
  import { subjectIn } from '$lib/battle/sky/subject';
  import { nearestTo } from '$lib/battle/space';
  import { grapple } from '$lib/rules/grapple';
  import { grappleInput } from '$lib/rules/grapple-input';
  import { EDGES } from '$lib/rules/odds';
  import Alert from '$lib/ui/Alert.svelte';
  import Check from '$lib/ui/fields/Check.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import FormSheet from '$lib/ui/FormSheet.svelte';
  import TextField from '$lib/ui/fields/TextField.svelte';
  import Who from '$lib/ui/fields/Who.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { choice, count, flag, optional } from '$lib/core/params';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';

  let { creature }: { creature: Creature } = $props();

  const form = new Form({
    onHit: flag('Comes with a hit'),
    dc: optional(count('Escape DC')),
    edge: choice('Anything else', EDGES, 'normal'),
  });
  const others = $derived(asAdded(session.battle.creatures).filter(({ id }) => id !== creature.id));
  let targetId = $state(untrack(() => nearestTo(session.battle, creature)[0]?.id ?? null));
  const target = $derived(others.find(({ id }) => id === targetId));

  const grappler = $derived(subjectIn(session.battle, creature));
  const subject = $derived(target && subjectIn(session.battle, target));
  const tried = $derived(
    subject &&
      grapple({ ...grappleInput(grappler, session.table, subject), ...form.values }, session.table),
  );
  const move = $derived(target && meeting(session.battle, creature, target, session.table).move);
  const load = $derived(subject && carrying(grappler, session.table, { how: 'held', subject }));

  function save(): void {
    const { dc, onHit } = form.values;
    if (target) act({ type: 'grapple', creature: creature.id, target: target.id, dc, onHit });
  }
</script>

<FormSheet
  title="{creature.name} grapples"
  submit="It is grappled"
  {form}
  onclose={close}
  onsubmit={save}
>
  {#if move}<Alert text={move} />{/if}
  {#if tried}<Alert title="{tried.headline}." text={tried.detail} tone={tried.tone} />{/if}
  {#if load}
    <Alert
      title="{load.headline}."
      text="{load.detail}{subject?.stats.weight === null ? ', with its weight assumed' : ''}"
      tone={load.tone}
    />
  {/if}
  <Who label="Target" among={others} bind:chosen={targetId} />
  <div class="columns">
    <TextField field={form.fields.dc} placeholder="None" />
    <Check field={form.fields.onHit} />
  </div>
  <Choice field={form.fields.edge} />
  <Working steps={[tried, load].flatMap((ruling) => ruling?.working ?? [])} />
</FormSheet>

<style>
  .columns {
    align-items: end;
  }
</style>
