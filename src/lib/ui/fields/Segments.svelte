<script lang="ts" generics="T">
  /** One of a few choices or, with `multiple`, any of them. */
  interface Props {
    label: string;
    options: readonly { value: T; name: string }[];
    chosen: (value: T) => boolean;
    onchoose: (value: T) => void;
    multiple?: boolean;
    hint?: string;
    problem?: string | null;
  }
  let { label, options, chosen, onchoose, multiple = false, hint, problem }: Props = $props();

  const name = $props.id();
  /** Sentences are listed one under another. */
  const long = $derived(options.some((option) => option.name.length > 21));
</script>

<fieldset>
  <legend class="hint">
    {label}
    {#if hint}<em>{hint}</em>{/if}
  </legend>
  <div class={{ multiple, long, many: options.length > 5 }}>
    {#each options as option (option.value)}
      <label>
        <input
          type={multiple ? 'checkbox' : 'radio'}
          {name}
          checked={chosen(option.value)}
          onchange={() => onchoose(option.value)}
        />
        {option.name}
      </label>
    {/each}
  </div>
  {#if problem}<p class="problem">{problem}</p>{/if}
</fieldset>

<style>
  legend {
    margin-bottom: 3px;
  }
  em {
    color: var(--amber);
  }
  div {
    display: flex;
    flex-wrap: wrap;
    gap: 2px;
    overflow: hidden;
    border-radius: var(--radius);
  }
  label {
    position: relative;
    display: grid;
    flex: 1 1 auto;
    place-items: center;
    min-width: var(--target);
    min-height: var(--target);
    padding: 2px 8px;
    background: var(--sunken);
    font-size: 0.9375rem;
    line-height: 1.15;
    text-align: center;
  }
  .many label {
    flex-basis: 30%;
    min-width: min-content;
    overflow-wrap: normal;
  }
  .long label {
    flex-basis: 100%;
    justify-items: start;
    padding-inline: 12px;
    text-align: left;
  }
  .multiple {
    gap: 4px;
  }
  .multiple label {
    grid-auto-flow: column;
    gap: 6px;
    justify-content: center;
    border-radius: var(--radius);
  }
  .multiple.long label {
    justify-content: start;
  }
  /* An empty box that fills, to tell these from a choice of one. */
  .multiple label::before {
    width: 10px;
    height: 10px;
    border: 1px solid;
    border-radius: 2px;
    content: '';
  }
  .multiple label:has(:checked)::before {
    background: currentColor;
  }
  label:has(:checked) {
    background: var(--control);
    color: var(--ground);
  }
  label:has(:focus-visible) {
    outline: 2px solid var(--text);
    outline-offset: -4px;
  }
  input {
    position: absolute;
    inset: 0;
    height: 100%;
    margin: 0;
    opacity: 0;
    cursor: pointer;
  }
</style>
