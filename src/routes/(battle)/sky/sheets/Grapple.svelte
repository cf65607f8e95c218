<script lang="ts">
  import { untrack } from 'svelte';
  import { inOrder } from '$lib/battle/lookup';
  import { carrying, meeting } from '$lib/battle/sky/flight';
  import type { Flyer } from '$lib/battle/sky/flyer';
  import { carrierOf, inTheAir } from '$lib/battle/sky/groups';
  import { athletics, contestBonus } from '$lib/creatures/numbers';
  import { gripOf } from '$lib/creatures/proficiency';
  import { attempt } from '$lib/rules/contests';
  import { EDGES } from '$lib/rules/odds';
  import {
    act,
    Alert,
    Check,
    Choice,
    choice,
    close,
    count,
    flag,
    Form,
    FormSheet,
    optional,
    session,
    TextField,
    Who,
    Working,
  } from '../../sheets/kit';

  let { flyer }: { flyer: Flyer } = $props();

  const form = new Form({
    onHit: flag('Comes with a hit'),
    dc: optional(count('Escape DC')),
    edge: choice('Anything else', EDGES, 'normal'),
  });
  const others = $derived(inOrder(session.battle.flyers).filter(({ id }) => id !== flyer.id));
  const gap = ({ altitude }: Flyer): number => Math.abs(altitude - flyer.altitude);
  let targetId = $state(untrack(() => [...others].sort((a, b) => gap(a) - gap(b))[0]?.id ?? null));
  const target = $derived(others.find(({ id }) => id === targetId));

  const tried = $derived(
    target &&
      attempt(
        {
          ...form.values,
          size: flyer.stats.size,
          targetSize: target.stats.size,
          bonus: athletics(flyer.stats),
          grip: gripOf(flyer.stats),
          // In 2024 the target saves, and a skill says nothing of that.
          targetBonus: session.table.edition === '2024' ? null : contestBonus(target.stats),
          flying: [flyer, target].some((one) => inTheAir(carrierOf(session.battle, one))),
        },
        session.table,
      ),
  );
  const move = $derived(target && meeting(session.battle, flyer, target, session.table).move);
  const load = $derived(target && carrying(flyer, target, session.table));

  function save(): void {
    const { dc, onHit } = form.values;
    if (target) act({ type: 'grapple', flyer: flyer.id, target: target.id, dc, onHit });
  }
</script>

<FormSheet
  title="{flyer.name} grapples"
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
      text="{load.detail}{target?.stats.weight === null ? ', with its weight assumed' : ''}"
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
