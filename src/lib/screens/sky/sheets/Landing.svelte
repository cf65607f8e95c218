<script lang="ts">
  import { untrack } from 'svelte';
  import { landingDamage, ownSoftening } from '$lib/battle/sky/landing-damage';
  import type { LandingPrompt } from '$lib/battle/sky/prompt';
  import { landingChoices } from '$lib/battle/views/landing-choices';
  import { hpChange, landingOutcome } from '$lib/battle/views/previews';
  import { LANDING, REACTION_NAMES, REACTIONS, type Reaction } from '$lib/rules/landing';
  import { SIZES } from '$lib/rules/sizes';
  import { list, plural } from '$lib/core/words';
  import Check from '$lib/ui/fields/Check.svelte';
  import Choice from '$lib/ui/fields/Choice.svelte';
  import Keypad from '$lib/ui/Keypad.svelte';
  import Menu from '$lib/ui/Menu.svelte';
  import More from '$lib/ui/fields/More.svelte';
  import Sheet from '$lib/ui/Sheet.svelte';
  import Stepper from '$lib/ui/fields/Stepper.svelte';
  import Working from '$lib/ui/Working.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import { act, close } from '$lib/screens/battle/sheet.svelte';
  import { choice, count, flag, optional } from '$lib/core/params';
  import { feet } from '$lib/app/show-length';
  import { Form } from '$lib/ui/fields/field.svelte';
  import { session } from '$lib/app/session.svelte';

  let { prompt }: { prompt: LandingPrompt } = $props();

  const reactionName = (reaction: Reaction): string =>
    reaction === 'water' ? `Water, DC ${LANDING.dc} made` : REACTION_NAMES[reaction];

  const creature = untrack(() => session.battle.creatures[prompt.creature]!);
  const { resistant, incapacitated } = untrack(() => ownSoftening(session.battle, prompt));
  const { decks, onto, together, featherFrom, alike } = $derived(
    landingChoices(session.battle, prompt),
  );
  const elsewhere = $derived(
    [...decks, { id: null, name: 'The ground' }].filter(({ id }) => id !== onto),
  );
  const form = untrack(
    () =>
      new Form(
        {
          reaction: choice('Reaction', REACTIONS, 'none', reactionName),
          monkLevel: count('Monk level', 4, { min: 1, max: LANDING.mostMonkLevel }),
          resistant: flag('Resistant or petrified'),
          onto: optional(choice('Lands on a creature that fails its save', SIZES, 'medium')),
          all: flag(`The same roll for the ${plural(alike.length, 'other')} who fell as far`),
        },
        { resistant },
      ),
  );
  const f = form.fields;

  const { all, ...reductions } = $derived(form.values);
  const ruling = $derived(landingDamage(session.battle, prompt, session.table, reductions));
  const prompts = $derived([prompt.id, ...(all ? alike.map((other) => other.prompt) : [])]);

  const damageKey = actionKey({
    name: 'Damage',
    tone: 'bad',
    action: (_, damage) =>
      form.problem ? null : { type: 'takeLanding', prompts, damage, reductions, previewed: true },
    describe: ({ battle }, total) =>
      landingOutcome(ruling.value, total, hpChange(session.battle, battle, creature.id)),
  });
</script>

<Sheet title="{creature.name} lands from {feet(prompt.height)}" onclose={close}>
  <div class="columns" style:align-items="stretch">
    <button onclick={() => act({ type: 'featherFall', creatures: together })}>
      Feather fall, just in time{featherFrom === null ? '' : `: from ${feet(featherFrom)}`}
    </button>
    {#if together.length > 1}
      <button onclick={() => act({ type: 'featherFall', creatures: [creature.id] })}>
        Only on {creature.name}
      </button>
    {/if}
  </div>
  {#if decks.length > 0}
    <Menu
      title="Or it lands on"
      items={elsewhere.map(({ id, name }) => ({
        name,
        run: () => act({ type: 'fallOnto', creature: creature.id, onto: id }),
      }))}
    />
  {/if}
  <More title="Reductions" fields={[f.reaction, f.resistant, f.onto]}>
    {#if incapacitated}<p class="hint">It is incapacitated, so it has no reaction.</p>{:else}<Choice
        field={f.reaction}
      />{/if}
    {#if f.reaction.value === 'slow-fall' || f.monkLevel.problem}<Stepper
        field={f.monkLevel}
        steps={[-1, 1]}
      />{/if}
    <Check field={f.resistant} />
    <More title="Onto a creature" fields={[f.onto]}><Choice field={f.onto} none="No" /></More>
  </More>
  {#if alike.length > 0}<div>
      <Check field={f.all} />
      <p class="hint">{list(alike.map(({ name }) => name))}</p>
    </div>{/if}
  <Keypad label="Total of {ruling.headline}" dice={ruling.value.dice} keys={[damageKey]} />
  <Working steps={ruling.working} />
</Sheet>
