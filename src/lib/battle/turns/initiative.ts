/** Initiative as the GM enters it. One of a crowd that is left blank shares its leader's score. */
import { modifier } from '$lib/creatures/stats';
import type { Battle } from '../battle';
import { inOrder, isShip, turnOrder } from '../lookup';
import type { Ship } from '../ships/ship';
import type { Creature } from '../sky/creature';
import { sameCrowd } from './crowds';

export type Scores = Record<string, number | null>;

export interface InitiativeLine {
  id: string;
  name: string;
  /** Its own score: `null` if it has none, or has its leader's. */
  score: number | null;
  /** What is added to its d20. */
  bonus: number;
  /** The first of its crowd, if that is another. */
  leader: { id: string; name: string } | null;
}

const bonusOf = (one: Ship | Creature): number =>
  isShip(one) ? 0 : (modifier(one.stats, 'dex') ?? 0);

export function initiativeLines(battle: Battle): InitiativeLine[] {
  const creatures = inOrder(battle.creatures);
  return turnOrder(battle).map((one) => {
    const leader = creatures.find((other) => other.order < one.order && sameCrowd(one, other));
    return {
      id: one.id,
      name: one.name,
      score: one.initiative === leader?.initiative ? null : one.initiative,
      bonus: bonusOf(one),
      leader: leader ? { id: leader.id, name: leader.name } : null,
    };
  });
}

/** Everyone's score, from those that were entered. */
export const withCrowds = (lines: readonly InitiativeLine[], entered: Scores): Scores =>
  Object.fromEntries(
    lines.map(({ id, leader }) => [id, entered[id] ?? (leader && entered[leader.id]) ?? null]),
  );

/** Scores for those who have none and follow nobody, each from one call of `d20`. */
export const rollBlanks = (
  lines: readonly InitiativeLine[],
  entered: Scores,
  d20: () => number,
): Scores =>
  Object.fromEntries(
    lines
      .filter(({ id, leader }) => !leader && entered[id] === null)
      .map(({ id, bonus }) => [id, d20() + bonus]),
  );
