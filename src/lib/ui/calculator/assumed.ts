import { physique } from '$lib/creatures/numbers';
import type { Field } from '../fields/field.svelte';
import { picked } from './picked.svelte';

/** A hint for a field that holds a typical number because the picked creature has none of its own. */
export function assumedHint(
  field: Field<number | null>,
  measure: 'height' | 'weight',
): string | undefined {
  const given = picked.creature && physique(picked.creature.stats, measure);
  return given?.assumed && given.value === field.value ? 'assumed' : undefined;
}
