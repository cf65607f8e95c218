<script lang="ts">
  import type { Ship } from '$lib/battle/ships/ship';
  import { roll } from '$lib/core/dice';
  import { CRITICAL_DIE, CRITICAL_RULES, CRITICALS } from '$lib/rules/ships/critical';
  import Icon from '$lib/ui/Icon.svelte';
  import { ICONS } from '$lib/ui/icons';
  import Sheet from '$lib/ui/Sheet.svelte';
  import { act, close } from '$lib/screens/battle/sheet.svelte';

  let { ship }: { ship: Ship } = $props();

  const rollIt = (): void =>
    act({ type: 'critical', ship: ship.id, faces: roll(CRITICAL_DIE, Math.random).faces });
</script>

<Sheet title="{ship.name}: Critical" onclose={close}>
  <ol>
    {#each CRITICALS as result, index (result)}
      <li>
        <button class="entry" onclick={() => act({ type: 'critical', ship: ship.id, result })}>
          <span class="numeral" aria-hidden="true">{index + 1}</span>
          <span class="grow">
            {CRITICAL_RULES[result].name} <small>{CRITICAL_RULES[result].effect}</small>
          </span>
        </button>
      </li>
    {/each}
  </ol>
  <button class="primary" onclick={rollIt}><Icon path={ICONS.dice} /> Roll d6</button>
</Sheet>

<style>
  .numeral {
    color: var(--control);
    font-size: 1.5rem;
  }
</style>
