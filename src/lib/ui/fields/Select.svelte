<script lang="ts" generics="T">
  /** One of more choices than there is room to show. */
  interface Props {
    label: string;
    options: readonly { value: T; name: string }[];
    value: T;
  }
  let { label, options, value = $bindable() }: Props = $props();
</script>

<label>
  <span class="hint">{label}</span>
  <select onchange={({ currentTarget }) => (value = options[currentTarget.selectedIndex]!.value)}>
    {#each options as option (option.name)}
      <option selected={option.value === value}>{option.name}</option>
    {/each}
  </select>
</label>

<style>
  label {
    display: grid;
    gap: 3px;
  }
  select {
    width: 100%;
    min-height: var(--target);
    padding-inline: 6px;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--raised);
    color: inherit;
    font: inherit;
  }
</style>
