/** What a sheet of the fight is written with. */
export { default as Check } from '$lib/ui/fields/Check.svelte';
export { default as Choice } from '$lib/ui/fields/Choice.svelte';
export { Form } from '$lib/ui/fields/field.svelte';
export { default as More } from '$lib/ui/fields/More.svelte';
export * from '$lib/ui/fields/params';
export { default as Segments } from '$lib/ui/fields/Segments.svelte';
export { default as Stepper } from '$lib/ui/fields/Stepper.svelte';
export { default as TextField } from '$lib/ui/fields/TextField.svelte';
export { default as FormSheet } from '$lib/ui/FormSheet.svelte';
export { default as Keypad } from '$lib/ui/Keypad.svelte';
export { default as Sheet } from '$lib/ui/Sheet.svelte';
export { default as Alert } from '../Alert.svelte';
export { feet } from '../say';
export { session } from '../session.svelte';
export { act, close, logged, show } from '../sheet.svelte';
export { default as Menu } from './Menu.svelte';
export { default as Who } from './Who.svelte';
export { default as Working } from './Working.svelte';
