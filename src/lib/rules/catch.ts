/** Catching a faller, for which no rule is published: first the reach, and then the weight. */
import { carry, type Carry, type CarryInput } from './carry';
import { carryInput } from './carry-input';
import { reach, type Reach, type ReachInput } from './catch-reach';
import type { Ruling } from './ruling';
import type { TableSettings } from './settings';
import { subjectOf, type Lacking, type Subject } from './subject';
import { formatWeight, tidy } from '$lib/core/units';

type LoadInput = Omit<Lacking<CarryInput, 'strength'>, 'immune' | 'rider' | 'held'>;

export type CatchInput = ReachInput & Omit<LoadInput, 'speed'>;

/** Only heights are known of them, so the distance across is left open. */
export function catchInput(
  catcher: Subject,
  table: TableSettings,
  faller: Subject = subjectOf({}),
): Lacking<CatchInput, 'speed' | 'below'> {
  const { immune, rider, held, ...load } = carryInput(catcher, table, {
    how: 'held',
    subject: faller,
  });
  const [from, to] = [catcher.altitude, faller.altitude];
  return {
    ...load,
    across: null,
    below: from === null || to === null ? null : tidy(from - to),
    spent: catcher.moved,
  };
}

/** A catch is no grapple, so only the weight counts. It is `null` if no Strength is known. */
export function catchLoad(input: LoadInput, table: TableSettings): Ruling<Carry> | null {
  const { strength, targetWeight } = input;
  if (strength === null) return null;
  const load = carry({ ...input, strength, held: true }, table);
  const over = formatWeight(load.value.load - load.value.capacity, table.units);
  const then = load.value.can ? load.headline : `Cannot carry: ${over} over, so both fall`;
  return { ...load, detail: `${then}${targetWeight === null ? ' (weight assumed)' : ''}` };
}

export function catching(input: CatchInput, table: TableSettings): Ruling<Reach> {
  const [reached, load] = [reach(input, table), catchLoad(input, table)];
  const { way } = reached.value;
  // Out of reach, the weight is worth a word only as a warning to a GM who allows the catch.
  if (!load || (!way && load.value.can)) return reached;
  return {
    ...reached,
    detail: `${reached.detail}. ${load.detail}`,
    tone: way && !load.value.can ? 'warn' : reached.tone,
    working: [...reached.working, ...load.working],
  };
}
