<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Units } from '$lib/rules/units';
  import { settings } from '$lib/settings/current.svelte';
  import Sheet from './Sheet.svelte';

  /** A sheet of fields with one button that commits them, once none has a problem. */
  interface Props {
    title: string;
    form: { problem: string | null; check(units: Units): boolean };
    submit?: string;
    /** Why the last try did not go through. */
    failure?: string | null;
    onsubmit: () => void;
    onclose: () => void;
    children: Snippet;
  }
  let {
    title,
    form,
    submit = 'Save',
    failure = null,
    onsubmit,
    onclose,
    children,
  }: Props = $props();
</script>

<Sheet {title} {onclose}>
  <form
    class="stack"
    onsubmit={(event) => {
      event.preventDefault();
      if (form.check(settings.units)) onsubmit();
    }}
  >
    {@render children()}
    <footer>
      <p class="problem" aria-live="polite">{form.problem ?? failure}</p>
      <button class="primary">{submit}</button>
    </footer>
  </form>
</Sheet>

<style>
  footer {
    position: sticky;
    bottom: calc(-1 * var(--gutter));
    display: grid;
    gap: 4px;
    margin-bottom: calc(-1 * var(--gutter));
    padding-bottom: var(--gutter);
    background: var(--ground);
  }
</style>
