/** Initiative as the GM enters it. One of a crowd that is left blank shares its leader's score. */
import { modifier } from '$lib/creatures/stats';
import type { Battle } from '../battle';
import { turnOrder } from './order';
import { isShip, statBlockOf } from '../lookup';
import type { Ship } from '../ships/ship';
import type { Creature } from '../sky/creature';
import { ridingPairs } from '../sky/mounts';
import { sameCrowd } from './crowds';

export type Scores = Record<string, number | null>;

export interface InitiativeLine {
  id: string;
  name: string;
  party: boolean;
  /** Its own score: `null` if it has none, or has its leader's. */
  score: number | null;
  /** What is added to its d20. */
  bonus: number;
  /** The first of its crowd, if that is another. */
  leader: { id: string; name: string } | null;
}

function bonusOf(battle: Battle, one: Ship | Creature): number {
  if (isShip(one)) return 0;
  const { stats, text } = statBlockOf(battle, one);
  return text?.initiative ?? modifier(stats, 'dex') ?? 0;
}

/** A mount that its rider controls has no line, as it has its rider's score. */
export function initiativeLines(battle: Battle): InitiativeLine[] {
  const led = ridingPairs(battle).flatMap(({ mount, controlled }) => (controlled ? mount.id : []));
  const everyone = turnOrder(battle).filter(({ id }) => !led.includes(id));
  const byOrder = [...everyone].sort((a, b) => a.order - b.order);
  return everyone.map((one) => {
    const leader = byOrder.find((other) => other.order < one.order && sameCrowd(one, other));
    return {
      id: one.id,
      name: one.name,
      party: one.side === 'party',
      score: one.initiative === leader?.initiative ? null : one.initiative,
      bonus: bonusOf(battle, one),
      leader: leader ? { id: leader.id, name: leader.name } : null,
    };
  });
}

/** Everyone's score, from those that were entered. */
export const withCrowds = (lines: readonly InitiativeLine[], entered: Scores): Scores =>
  Object.fromEntries(
    lines.map(({ id, leader }) => [id, entered[id] ?? (leader && entered[leader.id]) ?? null]),
  );

/** Those whom one tap rolls for: the monsters that have no score, and after them the party. */
export function nextToRoll(lines: readonly InitiativeLine[], entered: Scores): InitiativeLine[] {
  const blank = lines.filter(({ id, leader }) => !leader && entered[id] === null);
  return blank.some(({ party }) => !party) ? blank.filter(({ party }) => !party) : blank;
}

export const rollInitiative = (lines: readonly InitiativeLine[], d20: () => number): Scores =>
  Object.fromEntries(lines.map(({ id, bonus }) => [id, d20() + bonus]));
