import * as v from 'valibot';
import { Id } from '$lib/core/schemas';
import { BlockText } from '$lib/creatures/block-text';
import { Stats } from '$lib/creatures/stats';

/** It is kept apart from its creatures, so that a hit does not log it and six veterans share one. */
export const StatBlock = v.object({
  id: Id,
  stats: Stats,
  /** `null` for a creature that has only its numbers. */
  text: v.nullable(BlockText),
  /** The library's creature that it was copied from. */
  from: v.nullable(Id),
});
export type StatBlock = v.InferOutput<typeof StatBlock>;
