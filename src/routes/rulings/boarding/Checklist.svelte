<script lang="ts" generics="T extends string">
  import { settings } from '$lib/settings/current.svelte';
  import type { Field } from '$lib/ui/fields/field.svelte';

  /** A field made with `several`, as a ruled list to tick off. */
  let { field }: { field: Field<T[]> } = $props();

  function toggle(item: T): void {
    const others = field.value.filter((each) => each !== item);
    field.set(others.length < field.value.length ? others : [...others, item]);
  }
</script>

<fieldset>
  <legend class="caption">{field.param.label}</legend>
  {#each field.param.options?.(settings.units) ?? [] as { value, name } (value)}
    <label class="entry">
      {name}
      <input
        type="checkbox"
        checked={field.value.includes(value as T)}
        onchange={() => toggle(value as T)}
      />
    </label>
  {/each}
  {#if field.problem}<p class="problem">{field.problem}</p>{/if}
</fieldset>

<style>
  legend {
    margin-top: 8px;
  }
  label {
    min-height: var(--target);
    cursor: pointer;
  }
  input {
    width: 24px;
    min-width: 0;
    height: 24px;
    min-height: 0;
    accent-color: var(--control);
  }
</style>
