<!-- A whole stat block, but for its name, which whoever shows it has as a heading. -->
<script lang="ts">
  import { formatNumber, signed } from '$lib/core/words';
  import { abilityColumns, blockLines, describeKind } from '$lib/creatures/block-lines';
  import { blankText, SECTIONS, type BlockText } from '$lib/creatures/block-text';
  import { legendaryActionsOf, readBlock, readingsIn } from '$lib/creatures/features/read-block';
  import type { ReadFeature } from '$lib/creatures/features/reading';
  import { modifier, type Stats } from '$lib/creatures/stats';
  import { getDisplay } from '../display';
  import { gradual } from '../gradual.svelte';
  import Abilities from './Abilities.svelte';
  import Features from './Features.svelte';
  import Prose from './Prose.svelte';

  interface Props {
    stats: Stats;
    text?: BlockText;
    /** Makes a button of each feature that has something to roll or to count off. */
    onuse?: (feature: ReadFeature) => void;
  }
  let { stats, text = blankText(), onuse }: Props = $props();

  const display = getDisplay();

  const SCREENFUL = 4;
  // It is read only if something asks, and so not at all without `onuse`.
  const readingsOf = $derived(readingsIn(readBlock(text)));
  const places = $derived(SECTIONS.flatMap((section) => text[section].map(() => section)));
  const drawn = gradual(() => places, SCREENFUL);
  const columns = $derived(abilityColumns(stats, text));
  const initiative = $derived(text.initiative ?? modifier(stats, 'dex'));
</script>

{#snippet figure(label: string, value: number | null, note = '', format = formatNumber)}
  {#if value !== null}
    <div>
      <dt class="caption">{label}</dt>
      <dd><span class="numeral">{format(value)}</span> <small><Prose text={note} /></small></dd>
    </div>
  {/if}
{/snippet}

<div class="block">
  <p class="hint">{describeKind(stats, text)}</p>
  <dl class="figures">
    {@render figure('AC', stats.ac, text.armor)}
    {@render figure('HP', stats.hp, text.hitDice)}
    {@render figure('Initiative', initiative, '', signed)}
  </dl>
  {#if columns.some(({ save }) => save !== null)}<Abilities {columns} />{/if}
  <dl class="lines">
    {#each blockLines(stats, text, display.units) as [label, words] (label)}
      <div>
        <dt>{label}</dt>
        <dd>{words}</dd>
      </div>
    {/each}
  </dl>
  {#each SECTIONS as section (section)}
    {const count = $derived(drawn().filter((place) => place === section).length)}
    {const note = $derived(
      section === 'legendaryActions' ? `, ${legendaryActionsOf(text)} a round` : '',
    )}
    {#if count > 0}
      <Features {section} features={text[section].slice(0, count)} {note} {readingsOf} {onuse} />
    {/if}
  {/each}
</div>

<style>
  .block {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 10px;
    font-size: 0.9375rem;
    line-height: 1.4;
    isolation: isolate;
  }
  .figures {
    display: flex;
    flex-wrap: wrap;
    gap: 4px 28px;
  }
  .numeral {
    font-size: 1.5rem;
  }
  .lines {
    display: grid;
    gap: 2px;
    font-size: 0.875rem;
  }
  .lines div {
    display: flex;
    flex-wrap: wrap;
  }
  .lines dt {
    width: 5.5rem;
    color: var(--quiet);
  }
  .lines dd {
    flex: 1 1 10rem;
  }
</style>
