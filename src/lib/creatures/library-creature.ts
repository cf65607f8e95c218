/** A creature as the library and the SRD list it. One in a battle has a copy of its stats. */
import * as v from 'valibot';
import { LIMITS } from '$lib/core/limits';
import { Id, Name } from '$lib/core/schemas';
import { BlockText } from './block-text';
import { Stats } from './stats';

/** What a file did not give plainly, as a sentence that can be shown by itself. */
export const Remark = v.object({
  kind: v.picklist(['assumed', 'missing', 'unread']),
  /** The stat that it is about, if there is one. An edit of that stat settles the remark. */
  stat: v.nullable(v.keyof(Stats)),
  /** The name of the feature that it is about, which settles it in the same way. */
  feature: v.optional(Name),
  text: v.pipe(v.string(), v.maxLength(LIMITS.note)),
});
export type Remark = v.InferOutput<typeof Remark>;

export const LibraryCreature = v.object({
  id: Id,
  name: Name,
  /** Where its numbers come from: "SRD 2014", "Foundry"; `null` when the user typed them. */
  source: v.nullable(Name),
  party: v.boolean(),
  stats: Stats,
  /** Absent for one that has only its numbers. */
  text: v.optional(BlockText),
  /** 5etools' code for its book, such as "MM", by which a copy of it in a later file finds it. */
  book: v.optional(Name),
  /** As its file gave it, once the user has changed it, so that a later file finds and updates it. */
  original: v.optional(v.object({ name: Name, stats: Stats, text: v.optional(BlockText) })),
  /** Absent when there are none. */
  remarks: v.optional(v.array(Remark)),
});
export type LibraryCreature = v.InferOutput<typeof LibraryCreature>;
