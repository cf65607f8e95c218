<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fold from '../Fold.svelte';
  import type { Field } from './field.svelte';

  /** Rare options, folded away unless one of them is in use. */
  interface Props {
    title: string;
    fields: Field<unknown>[];
    children: Snippet;
  }
  let { title, fields, children }: Props = $props();

  let open = $state(false);
  const inUse = $derived(
    fields.some(
      ({ param, value, problem }) => problem || param.write(value) !== param.write(param.fallback),
    ),
  );

  // It never folds by itself, which would move things under a finger.
  $effect(() => {
    if (inUse) open = true;
  });
</script>

<Fold {title} bind:open {children} />
