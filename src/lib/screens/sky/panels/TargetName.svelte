<script lang="ts">
  import type { Creature } from '$lib/battle/sky/creature';
  import type { Tone } from '$lib/rules/ruling';
  import Token from '../Token.svelte';

  /** The inside of a target's button. */
  let { of, about, tone }: { of: Creature; about: string; tone?: Tone } = $props();
</script>

<Token {of} />
<span class="grow">
  <span class="numeral">{of.name}</span>
  <small data-tone={tone}>{about}</small>
</span>

<style>
  .grow {
    display: grid;
    color: var(--text);
    text-align: left;
  }
  small {
    line-height: 1.15;
  }
  small[data-tone] {
    color: var(--tone);
  }
</style>
