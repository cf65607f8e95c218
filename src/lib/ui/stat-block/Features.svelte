<!-- One section of a stat block. -->
<script lang="ts">
  import { SECTION_NAMES } from '$lib/creatures/block-lines';
  import type { Feature, Section } from '$lib/creatures/block-text';
  import { describeDoes, isUsable } from '$lib/creatures/features/describe';
  import { paragraphs } from '$lib/creatures/features/parts';
  import type { ReadFeature } from '$lib/creatures/features/reading';
  import { getDisplay } from '../display';
  import Prose from './Prose.svelte';

  interface Props {
    section: Section;
    features: Feature[];
    /** Follows the heading. */
    note: string;
    readingsOf: (section: Section, index: number) => ReadFeature[];
    onuse?: (feature: ReadFeature) => void;
  }
  let { section, features, note, readingsOf, onuse }: Props = $props();

  const display = getDisplay();
</script>

<div class="section">
  <h3>{SECTION_NAMES[section]}{note}</h3>
  {#each features as { name, text }, index (index)}
    {const usable = $derived(onuse ? readingsOf(section, index).filter(isUsable) : [])}
    <div>
      {#each usable as feature (feature.key)}
        <button type="button" onclick={() => onuse?.(feature)}>
          {usable.length > 1 ? feature.name : name}
          <small>{describeDoes(feature, display.units)}</small>
        </button>
      {/each}
      {#each paragraphs(text) as { heading, words }, at (at)}
        <p>
          {#if at === 0 && usable.length !== 1}<b>{name}.</b>{:else if heading}<i>{heading}</i>{/if}
          <Prose text={words} />
        </p>
      {/each}
    </div>
  {/each}
</div>

<style>
  .section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 8px;
  }
  h3 {
    padding-top: 8px;
    border-top: 1px solid var(--rule);
  }
  p + p {
    margin-top: 4px;
  }
  i {
    font-weight: 500;
  }
  b {
    font-family: var(--serif);
    font-weight: 600;
  }
  /* It lies over the unseen edges of the dice in the next line. */
  button {
    position: relative;
    z-index: 1;
    flex-wrap: wrap;
    gap: 0 10px;
    align-content: center;
    align-items: baseline;
    justify-content: space-between;
    width: 100%;
    margin-bottom: 4px;
    font-weight: 600;
    text-align: left;
  }
</style>
