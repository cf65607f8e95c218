<!-- A stat block's traits and actions: a line for each, which opens to be changed. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { SECTION_NAMES } from '$lib/creatures/block-lines';
  import { blankText, SECTIONS, type Feature, type Section } from '$lib/creatures/block-text';
  import { describeReading } from '$lib/creatures/features/describe';
  import { readBlock, readingsIn } from '$lib/creatures/features/read-block';
  import { getDisplay } from '../display';
  import type { Field } from '../fields/field.svelte';
  import Icon from '../Icon.svelte';
  import { ICONS } from '../icons';
  import { typedFeatures } from './text-form';

  let { f }: { f: Record<Section, Field<Feature[]>> } = $props();

  const display = getDisplay();

  const EXAMPLE =
    'Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) slashing damage.';

  let box: HTMLElement;
  /** The one that is being changed. */
  let open = $state.raw<{ section: Section; index: number } | null>(null);

  const typed = $derived.by(() => {
    const text = blankText();
    for (const section of SECTIONS) text[section] = typedFeatures(f[section].text(display.units));
    return text;
  });
  const readingsOf = $derived(readingsIn(readBlock(typed)));

  const one = (section: Section): string => SECTION_NAMES[section].slice(0, -1);

  function splice(section: Section, index: number, ...features: Feature[]): void {
    const all = typed[section].toSpliced(index, 1, ...features);
    f[section].type(JSON.stringify(all), display.units);
  }

  async function add(section: Section): Promise<void> {
    open = { section, index: typed[section].length };
    splice(section, open.index, { name: '', text: '' });
    await tick();
    box.querySelector('input')?.focus();
  }

  function remove(section: Section, index: number): void {
    open = null;
    splice(section, index);
    box.focus({ preventScroll: true });
  }
</script>

<div class="stack" tabindex="-1" bind:this={box}>
  {#each SECTIONS.filter((section) => typed[section].length > 0) as section (section)}
    <fieldset>
      <legend class="caption">{SECTION_NAMES[section]}</legend>
      {#each typed[section] as { name, text }, index (index)}
        {const isOpen = $derived(open?.section === section && open.index === index)}
        {const readings = $derived(readingsOf(section, index))}
        {#snippet reading()}
          {#each readings as feature (feature.key)}
            <small>
              {#if readings.length > 1}{feature.name}:{/if}
              {describeReading(feature, display.units)}
            </small>
          {/each}
        {/snippet}
        <button
          type="button"
          class="entry"
          aria-expanded={isOpen}
          onclick={() => (open = isOpen ? null : { section, index })}
        >
          <span>
            {name.trim() || `New ${one(section).toLowerCase()}`}
            {#if !isOpen}{@render reading()}{/if}
          </span>
          <Icon path={ICONS.next} />
        </button>
        {#if isOpen}
          <div class="stack editor">
            <label>
              <span class="hint">{one(section)} name, with any limit</span>
              <input
                value={name}
                placeholder="Fire Breath (Recharge 5–6)"
                autocomplete="off"
                oninput={({ currentTarget }) =>
                  splice(section, index, { name: currentTarget.value, text })}
              />
            </label>
            <label>
              <span class="hint">What it does, as a stat block says it</span>
              <textarea
                rows="5"
                value={text}
                placeholder={section === 'actions' ? EXAMPLE : undefined}
                oninput={({ currentTarget }) =>
                  splice(section, index, { name, text: currentTarget.value })}></textarea>
            </label>
            <div class="wrap">
              <p class="grow"><span class="caption">Read as</span> {@render reading()}</p>
              <button
                type="button"
                class="bare"
                data-tone="bad"
                onclick={() => remove(section, index)}
              >
                Remove
              </button>
            </div>
          </div>
        {/if}
      {/each}
      <p class="problem">{f[section].problem}</p>
    </fieldset>
  {/each}
  <div class="columns">
    {#each SECTIONS as section (section)}
      <button
        type="button"
        class="add"
        aria-label="Add {one(section).toLowerCase()}"
        onclick={() => add(section)}
      >
        <Icon path={ICONS.plus} />{one(section)}
      </button>
    {/each}
  </div>
</div>

<style>
  div {
    outline: 0;
  }
  .entry :global(svg) {
    color: var(--quiet);
  }
  [aria-expanded='true'] {
    border-color: transparent;
  }
  [aria-expanded='true'] :global(svg) {
    rotate: 90deg;
  }
  .editor {
    gap: 8px;
    padding-bottom: 8px;
    border-bottom: 1px solid var(--rule);
  }
  label,
  .grow {
    display: grid;
    gap: 3px;
  }
  .grow {
    flex-basis: 8rem;
  }
  textarea {
    min-height: 6lh;
    resize: vertical;
    field-sizing: content;
  }
  .columns {
    --least: max(8rem, 40%);
  }
  .add {
    gap: 4px;
    justify-content: start;
    text-align: left;
    padding-inline: 6px 10px;
    font-size: 0.875rem;
  }
</style>
