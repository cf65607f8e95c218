<script lang="ts">
  import { planAttack } from '$lib/battle/combat/attack';
  import type { Creature } from '$lib/battle/sky/creature';
  import { describeTarget, targetsOf } from '$lib/battle/views/targets';
  import type { Attack } from '$lib/creatures/features/reading';
  import { gradual } from '$lib/ui/gradual.svelte';
  import { session } from '$lib/app/session.svelte';
  import TargetName from './TargetName.svelte';

  interface Props {
    attacker: Creature;
    attack: Attack;
    onchoose: (id: string) => void;
  }
  let { attacker, attack, onchoose }: Props = $props();

  const shown = gradual(() => targetsOf(session.battle, attacker), 9);
</script>

<div>
  {#each shown() as target (target.id)}
    {const plan = $derived(planAttack(session.battle, attacker, attack, target, {}))}
    <button class="entry" onclick={() => onchoose(target.id)}>
      <TargetName of={target} about={describeTarget(plan, attacker, target, session.table.units)} />
    </button>
  {:else}
    <p class="hint">There is nobody to attack.</p>
  {/each}
</div>

<style>
  .entry {
    min-height: 52px;
    padding-block: 2px;
  }
</style>
