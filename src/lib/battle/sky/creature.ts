import * as v from 'valibot';
import { Amount, Count, Id, Name } from '$lib/core/schemas';
import { Combatant } from '../combatant';
import { Effect } from '../effects/effect';

/** What a creature is attached to. It is always at that thing's altitude. */
export const Perch = v.variant('kind', [
  v.object({ kind: v.literal('deck'), id: Id }),
  v.object({
    kind: v.literal('mount'),
    id: Id,
    /** The mount acts on its rider's turn. */
    controlled: v.optional(v.boolean()),
    /** Nothing throws the rider. */
    strapped: v.optional(v.boolean()),
  }),
  v.object({
    kind: v.literal('held'),
    id: Id,
    dc: v.nullable(Count),
    onHit: v.boolean(),
    /** It was caught as it fell, so it is carried but not grappled. */
    caught: v.optional(v.literal(true)),
  }),
  /** Let go in the air, and still able to try to hold on. */
  v.object({ kind: v.literal('slipping'), id: Id, dc: v.nullable(Count) }),
  v.object({
    kind: v.literal('clinging'),
    id: Id,
    dc: v.nullable(Count),
    choice: v.picklist(['half', 'fall']),
  }),
]);
export type Perch = v.InferOutput<typeof Perch>;

export const Fall = v.object({
  /** The altitude at which it began. It may end on any deck that is no higher. */
  top: Amount,
  /** The altitude from which damage counts, which feather fall brings down. */
  from: Amount,
  /** A ship whose deck it will hit. */
  onto: v.nullable(Id),
  /** A cause that the GM ruled on, as opposed to one that follows from its state. */
  forced: v.nullable(v.picklist(['stall', 'gap', 'gale', 'call'])),
  /** The scene's `tick` when it dropped at once, as some rates have it; `null` after any later drop. */
  atOnce: v.nullable(Count),
});
export type Fall = v.InferOutput<typeof Fall>;

const Down = v.variant('kind', [
  v.object({ kind: v.literal('dying'), successes: Count, failures: Count }),
  v.object({ kind: v.literal('stable') }),
  v.object({ kind: v.literal('dead') }),
]);

/** Any creature in the battle, walkers too. */
export const Creature = v.object({
  ...Combatant.entries,
  statBlock: Id,
  /** Shared by those of a kind that were added together. */
  crowd: v.nullable(Id),
  hp: v.nullable(Count),
  temp: Count,
  down: v.nullable(Down),
  /** What it is at 0 HP. With none given, the party are characters. */
  role: v.nullable(v.picklist(['character', 'monster'])),
  /** The uses that it has spent, by the name of their counter. */
  spent: v.array(v.object({ name: Name, count: Count })),
  /** Counters of the GM's own. The rest are read from its stat block. */
  counters: v.array(
    v.object({ name: Name, max: v.pipe(Count, v.minValue(1, 'Count at least 1.')) }),
  ),
  effects: v.array(Effect),
  on: v.nullable(Perch),
  /** Kept by the one that the rest of its group is attached to. */
  fall: v.nullable(Fall),
  /** Movement spent on this turn that the app knows of. */
  moved: Amount,
  /** The width of a gap that it is in. */
  gap: v.nullable(Amount),
  /** The GM has been asked whether this gale drops it. */
  inGale: v.boolean(),
  /** The GM's last word: it does not fall, whatever the rules say. */
  keptAloft: v.boolean(),
});
export type Creature = v.InferOutput<typeof Creature>;

export const isDead = ({ down }: Creature): boolean => down?.kind === 'dead';

/** A character is dying at 0 HP, where a monster is dead. */
export const isCharacter = ({ role, side }: Creature): boolean =>
  role === null ? side === 'party' : role === 'character';

/** Another has hold of it against its will. One that was caught is only carried. */
export const isInGrip = ({ on }: Creature): boolean => on?.kind === 'held' && !on.caught;
