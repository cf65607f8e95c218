<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fold from '../Fold.svelte';
  import type { Field } from './field.svelte';

  /** Rare options, folded away unless one of them is in use. */
  interface Props {
    title: string;
    fields: Field<unknown>[];
    /** Fields that picking a creature may set. These open the fold only if they hold a mistake. */
    quiet?: Field<unknown>[];
    children: Snippet;
  }
  let { title, fields, quiet = [], children }: Props = $props();

  let open = $state(false);
  const inUse = $derived(
    fields.some((field) => {
      const { param, value, problem } = field;
      return (
        problem || (!quiet.includes(field) && param.write(value) !== param.write(param.fallback))
      );
    }),
  );

  // It never folds by itself, which would move things under a finger.
  $effect(() => {
    if (inUse) open = true;
  });
</script>

<Fold {title} bind:open {children} />
