/** What a creature takes of the damage that is rolled against it. */
import type { DamageType, Defense } from './damage-types';

/** What a save leaves. */
export type Share = 'all' | 'half' | 'none';

export interface Dealt {
  amount: number;
  type: DamageType | null;
}

/** A defense with no `types` stands against everything, damage of no type too. */
const kindsAgainst = (type: DamageType | null, defenses: readonly Defense[]): Defense['kind'][] =>
  defenses
    .filter(({ types }) => types.length === 0 || (type !== null && types.includes(type)))
    .map(({ kind }) => kind);

const halve = (amount: number): number => Math.floor(amount / 2);

function takenOfType({ amount, type }: Dealt, defenses: readonly Defense[], share: Share): number {
  const kinds = kindsAgainst(type, defenses);
  if (share === 'none' || kinds.includes('immunity')) return 0;
  const saved = share === 'half' ? halve(amount) : amount;
  const resisted = kinds.includes('resistance') ? halve(saved) : saved;
  return kinds.includes('vulnerability') ? resisted * 2 : resisted;
}

/** Each type is added up, and then reduced by itself. Every one of `defenses` counts. */
export function damageTaken(
  dealt: readonly Dealt[],
  defenses: readonly Defense[],
  share: Share = 'all',
): number {
  const byType = new Map<DamageType | null, number>();
  for (const { amount, type } of dealt) byType.set(type, (byType.get(type) ?? 0) + amount);
  return [...byType].reduce(
    (total, [type, amount]) => total + takenOfType({ amount, type }, defenses, share),
    0,
  );
}

/** Whether the defenses treat all these types alike, so that one total will do for them. */
export function treatsAlike(
  types: readonly (DamageType | null)[],
  defenses: readonly Defense[],
): boolean {
  const SAMPLE = 4;
  return (
    new Set(types.map((type) => takenOfType({ amount: SAMPLE, type }, defenses, 'all'))).size < 2
  );
}
