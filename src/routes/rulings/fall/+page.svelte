<script lang="ts">
  import { fall } from '$lib/rules/fall';
  import { REACTION_NAMES, REACTIONS } from '$lib/rules/landing';
  import { SIZES } from '$lib/rules/sizes';
  import {
    Calculator,
    Check,
    Choice,
    choice,
    count,
    flag,
    Inputs,
    length,
    More,
    optional,
    Stepper,
    TABLE_PARAMS,
    TextField,
  } from '$lib/ui/calculator';
  import DiceTotal from '$lib/ui/DiceTotal.svelte';
  import Timeline from './Timeline.svelte';

  const inputs = new Inputs(
    'fall',
    {
      height: length('Height', 1000),
      feather: flag('Feather fall'),
      featherAt: optional(length('Cast at')),
      reaction: choice('Reaction', REACTIONS, 'none', (reaction) => REACTION_NAMES[reaction]),
      monkLevel: count('Monk level', 4, { min: 1, max: 20 }),
      incapacitated: flag('Incapacitated, so no reaction'),
      resistant: flag('Resistant, as the petrified are'),
      pair: flag('A grappled pair'),
      onto: optional(choice('Lands on a creature', SIZES, 'medium')),
      size: choice('Faller’s size', SIZES, 'medium'),
      fallRate: TABLE_PARAMS.fallRate,
      edition: TABLE_PARAMS.edition,
    },
    ({ size }) => ({ size }),
  );
  const f = inputs.fields;
  // The size is left out, as a picked creature sets it with no option in use.
  const landing = [
    f.reaction,
    f.monkLevel,
    f.incapacitated,
    f.resistant,
    f.pair,
    f.onto,
    f.edition,
  ];
</script>

<Calculator
  title="Fall"
  {inputs}
  rule={({ height, feather, featherAt, pair, size, onto, ...rest }, table) =>
    fall(
      {
        height,
        pair,
        featherAt: feather ? (featherAt ?? height) : null,
        softening: { ...rest, onto: onto && { faller: size, target: onto } },
      },
      table,
    )}
  pictureHeight={14.5}
>
  {#snippet picture({ value, height })}
    <Timeline {height} fall={value} />
    {#if value.dice.terms.length}
      <DiceTotal
        dice={value.dice}
        outcome={value.softened ? (total) => `Takes ${value.taken(total)}` : undefined}
      />
    {/if}
  {/snippet}

  <Stepper field={f.height} />
  <Choice field={f.fallRate} />
  <div class="columns">
    <Check field={f.feather} />
    {#if f.feather.value || inputs.needsMending(f.featherAt)}
      <TextField field={f.featherAt} placeholder="The top" />
    {/if}
  </div>
  <More title="The landing" fields={f.size.problem ? [f.size] : landing}>
    <Choice field={f.reaction} />
    {#if f.reaction.value === 'slow-fall' || inputs.needsMending(f.monkLevel)}
      <Stepper field={f.monkLevel} steps={[-1, 1]} />
    {/if}
    <div>
      <Check field={f.incapacitated} />
      <Check field={f.resistant} />
      <Check field={f.pair} />
    </div>
    <Choice field={f.onto} none="No" />
    {#if f.onto.value || inputs.needsMending(f.size)}<Choice field={f.size} />{/if}
    <Choice field={f.edition} />
  </More>
</Calculator>
