/** The rows that the database keeps and that a backup holds. */
import * as v from 'valibot';
import { Battle, KINDS } from '$lib/battle/battle';
import { Vessel } from '$lib/battle/ships/ship';
import { Id } from '$lib/rules/schemas';

/** The version of every stored shape. */
export const FORMAT = 1;

/** The log has no limit, so its numbers have none. */
const Seq = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const Time = v.pipe(v.number(), v.finite());

/** The entry that Undo or Redo would reverse. */
const Pointer = v.nullable(v.object({ seq: Seq, label: v.string() }));
export type Pointer = v.InferOutput<typeof Pointer>;

export const BattleRow = v.object({
  id: Id,
  format: v.literal(FORMAT),
  /** The number of the newest log entry, its sentence, and when it was written. */
  seq: Seq,
  said: v.string(),
  at: Time,
  undo: Pointer,
  redo: Pointer,
  battle: Battle,
});
export type BattleRow = v.InferOutput<typeof BattleRow>;

export const LoggedRoll = v.object({
  dice: v.string(),
  total: v.number(),
  faces: v.array(v.number()),
});
export type LoggedRoll = v.InferOutput<typeof LoggedRoll>;

export const Entry = v.object({
  battle: Id,
  seq: Seq,
  kind: v.picklist(['do', 'undo', 'redo']),
  at: Time,
  round: Seq,
  text: v.string(),
  rolls: v.array(LoggedRoll),
  changes: v.array(
    v.object({
      kind: v.picklist(['scene', ...KINDS]),
      key: v.string(),
      before: v.unknown(),
      after: v.unknown(),
    }),
  ),
  /** The pointer that this entry replaced, which makes each of the two stacks a linked list. */
  under: Pointer,
});
export type Entry = v.InferOutput<typeof Entry>;

export const OwnVessel = v.object({ id: Id, ...Vessel.entries });
export type OwnVessel = v.InferOutput<typeof OwnVessel>;
