/** Creatures that are attached to one another move, and fall, as one. */
import { list } from '$lib/core/words';
import type { Battle } from '../battle';
import type { Ship } from '../ships/ship';
import type { Creature, Perch } from './creature';

export interface Group {
  /** The one that is attached to no other creature. */
  carrier: Creature;
  /** The carrier, and all who ride it, are held by it or cling to it, at any remove. */
  members: Creature[];
}

/** The creature that this one is directly attached to. */
export const beneath = ({ creatures }: Battle, { on }: Creature): Creature | undefined =>
  on && on.kind !== 'deck' ? creatures[on.id] : undefined;

/** The creature and each creature beneath it in turn. It stops short of a loop, which no action makes. */
export function chain(battle: Battle, creature: Creature): Creature[] {
  const links = [creature];
  for (
    let next = beneath(battle, creature);
    next && !links.includes(next);
    next = beneath(battle, next)
  ) {
    links.push(next);
  }
  return links;
}

export const carrierOf = (battle: Battle, creature: Creature): Creature =>
  chain(battle, creature).at(-1)!;

export function groups(battle: Battle): Group[] {
  const found = new Map<Creature, Group>();
  for (const creature of Object.values(battle.creatures)) {
    const carrier = carrierOf(battle, creature);
    if (!found.has(carrier)) found.set(carrier, { carrier, members: [carrier] });
    if (creature !== carrier) found.get(carrier)!.members.push(creature);
  }
  // The order of keys does not survive an undo, and must not decide anything.
  for (const { members } of found.values()) members.sort((a, b) => a.order - b.order);
  return [...found.values()].sort((a, b) => a.carrier.order - b.carrier.order);
}

export function groupOf(battle: Battle, creature: Creature): Group {
  const carrier = carrierOf(battle, battle.creatures[creature.id] ?? creature);
  const members = Object.values(battle.creatures).filter(
    (one) => carrierOf(battle, one) === carrier,
  );
  return { carrier, members: members.sort((a, b) => a.order - b.order) };
}

/** Whoever is attached straight to the carrier in that way. */
export const passenger = (
  { carrier, members }: Group,
  ...kinds: Perch['kind'][]
): Creature | undefined =>
  members.find(({ on }) => on?.id === carrier.id && kinds.includes(on.kind));

/** Whom it has grappled, even if it is itself attached to another. */
export const heldBy = ({ creatures }: Battle, { id }: Creature): Creature | undefined =>
  Object.values(creatures).find(({ on }) => on?.kind === 'held' && on.id === id);

/** A falling group drops on the victim's turn: the one held, or the creature that is clung to. */
export const victim = (group: Group): Creature =>
  passenger(group, 'held', 'slipping') ?? group.carrier;

/** "Roc falls", or "Roc and Aria fall". */
export const doing = (who: readonly Creature[], one: string, many: string): string =>
  `${list(who.map(({ name }) => name))} ${who.length > 1 ? many : one}`;

/** Nobody on the ground or a deck falls. */
export const inTheAir = ({ on, altitude }: Creature): boolean =>
  altitude > 0 && on?.kind !== 'deck';

/** The ship on whose deck it is, by itself or with whoever carries it. */
export const deckOf = (battle: Battle, creature: Creature): Ship | undefined =>
  battle.ships[carrierOf(battle, creature).on?.id ?? ''];
