import { formatLength } from '$lib/rules/units';
import { settings } from '$lib/settings/current.svelte';

/** Feet, in the table's units. */
export const feet = (length: number): string => formatLength(length, settings.units);
