<script lang="ts">
  import type { Action } from '$lib/battle/decide';
  import type { Ship } from '$lib/battle/ships/ship';
  import { gaugeChange } from '$lib/battle/views/ship-previews';
  import { formatDice, type Dice } from '$lib/core/dice';
  import type { Rolled } from '$lib/core/rolled';
  import type { Subsystem } from '$lib/rules/ships/subsystems';
  import Keypad from '$lib/ui/Keypad.svelte';
  import { actionKey } from '$lib/screens/battle/action-key';
  import SystemChoice from './SystemChoice.svelte';

  /** The second step of a Broadside, once it has hit. */
  interface Props {
    target: Ship;
    /** "17 hits" */
    verdict: string;
    dice: Dice;
    /** The damage that the app rolled with the attack. */
    rolled?: { faces: number[] };
    system: Subsystem | null;
    action: (damage: Rolled) => Action;
    onback: () => void;
    onfire: (action: Action) => void;
  }
  let {
    target,
    verdict,
    dice,
    rolled,
    system = $bindable(),
    action,
    onback,
    onfire,
  }: Props = $props();

  const key = actionKey({
    name: 'Damage',
    tone: 'bad',
    action: (_, damage) => action(damage),
    describe: ({ battle }) => gaugeChange(target, battle, system),
  });
</script>

<div class="wrap">
  <p class="grow"><strong>{verdict}</strong> {target.name}.</p>
  <button class="bare" onclick={onback}>Back</button>
</div>
<SystemChoice ship={target} bind:system />
<Keypad
  label="Total of {formatDice(dice)}"
  {dice}
  {rolled}
  keys={[{ ...key, commit: (_, damage) => onfire(action(damage)) }]}
/>

<style>
  div {
    margin-block: -4px -14px;
  }
</style>
