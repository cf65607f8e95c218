/** From the dice of an attack or a spell to what one creature takes. */
import type { Rolled } from '$lib/core/rolled';
import type { Damage } from '$lib/creatures/features/reading';
import { treatsAlike, type Dealt } from '$lib/rules/damage';
import type { Defense } from '$lib/rules/damage-types';
import type { Battle } from '../battle';
import { refuse, type BattleDraft } from '../draft';
import { conditionsOf } from '../effects/effect';
import { resolveDice } from '../rolls';
import type { Creature } from '../sky/creature';
import { readingOf } from '../stat-blocks';

/**
 * The GM's word on what a target resists: its stat block's plain defenses; those and the ones that
 * have a condition; everything; or nothing.
 */
export type Resisting = 'block' | 'conditional' | 'everything' | 'nothing';

const EVERYTHING: Defense = { kind: 'resistance', types: [], when: null };

export function defensesOf(
  battle: Battle,
  creature: Creature,
  resisting: Resisting = 'block',
): Defense[] {
  if (resisting === 'nothing') return [];
  const own = readingOf(battle, creature).defenses.filter(
    ({ types, when }) => types.length > 0 && (when === null || resisting === 'conditional'),
  );
  const all = resisting === 'everything' || conditionsOf(creature).includes('petrified');
  return all ? [...own, EVERYTHING] : own;
}

/** Whether one total will do for all its parts, against each of these sets of defenses. */
export const oneTotalWillDo = (parts: readonly Damage[], defenses: readonly Defense[][]): boolean =>
  defenses.every((each) =>
    treatsAlike(
      parts.map(({ type }) => type),
      each,
    ),
  );

/** `rolled` has one entry for each part, or else one total for them all. */
export function resolveDamage(
  draft: BattleDraft,
  parts: readonly Damage[],
  rolled: readonly Rolled[],
  defenses: readonly Defense[][],
): Dealt[] {
  if (parts.length === 0) return [];
  if (rolled.length === 0) refuse('Roll or type the damage.');
  const isTotal = rolled.length === 1 && 'total' in rolled[0]! && oneTotalWillDo(parts, defenses);
  if (rolled.length !== parts.length && !isTotal) refuse('Give the damage of each type.');
  return rolled.map((roll, at) => {
    const { dice, type } = parts[at]!;
    return { amount: resolveDice(draft, dice, roll), type };
  });
}
