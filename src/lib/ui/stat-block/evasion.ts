import { flag } from '$lib/core/params';
import type { Units } from '$lib/core/units';
import type { Feature } from '$lib/creatures/block-text';
import type { Field } from '../fields/field.svelte';
import { typedFeatures } from './text-form';

const EVASION: Feature = {
  name: 'Evasion',
  text: 'Where a Dexterity save would halve damage, it takes none on a success and half on a failure.',
};

const isEvasion = ({ name }: Feature): boolean => name.trim().toLowerCase() === 'evasion';

/** Evasion is a trait like any other. This is a tick box that adds and removes it. */
export function evasionIn(
  traits: Field<Feature[]>,
  units: Units,
): Pick<Field<boolean>, 'param' | 'value' | 'problem' | 'set'> {
  const all = typedFeatures(traits.text(units));
  const others = all.filter((trait) => !isEvasion(trait));
  return {
    param: flag('Evasion'),
    value: others.length < all.length,
    problem: null,
    set: (has) => traits.type(JSON.stringify(has ? [...others, EVASION] : others), units),
  };
}
