<script lang="ts">
  import type { Field } from './field.svelte';

  let { field }: { field: Pick<Field<boolean>, 'param' | 'value' | 'problem' | 'set'> } = $props();
</script>

<label>
  <input
    type="checkbox"
    checked={field.value}
    onchange={(event) => field.set(event.currentTarget.checked)}
  />
  <span class="grow">
    {field.param.label}
    {#if field.problem}<span class="problem">{field.problem}</span>{/if}
  </span>
</label>

<style>
  label {
    display: flex;
    gap: 10px;
    align-items: center;
    min-height: var(--target);
    font-size: 0.9375rem;
    cursor: pointer;
  }
  input {
    width: 1.5rem;
    min-width: 0;
    height: 1.5rem;
    min-height: 0;
    margin: 0;
    padding: 0;
    border-radius: 4px;
    accent-color: var(--control);
  }
  /* The browser's empty box is a grey that is not on the chart. */
  input:not(:checked) {
    appearance: none;
  }
</style>
