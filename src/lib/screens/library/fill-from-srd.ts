/** A creature that was saved without a stat block can take that of the SRD's creature of its name. */
import { fold } from '$lib/core/words';
import type { LibraryCreature } from '$lib/creatures/library-creature';

const key = (name: string): string => fold(name).replace(/\W/g, '');

/** Makes a function that gives the SRD creature whose block one of the library's lacks, if any. */
export function namesakes(
  srd: readonly LibraryCreature[],
): (creature: LibraryCreature) => LibraryCreature | undefined {
  const byName = new Map(srd.map((creature) => [key(creature.name), creature]));
  return ({ name, text, original }) =>
    text?.actions.length
      ? undefined
      : (byName.get(key(name)) ?? (original && byName.get(key(original.name))));
}

const isBlank = (value: unknown): boolean =>
  value === null || value === '' || (Array.isArray(value) && value.length === 0);

/** Those of `theirs` that the user has left blank. Hovering comes with a fly speed. */
export function forBlanks<V extends { fly: number | null; hover: boolean }>(
  values: V,
  theirs: V,
): Partial<V> {
  const blanks = Object.entries(theirs).filter(([name]) => isBlank(values[name as keyof V]));
  const hover = values.hover || (values.fly === null && theirs.hover);
  return { ...Object.fromEntries(blanks), hover } as Partial<V>;
}
