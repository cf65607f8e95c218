import * as v from 'valibot';
import { Amount, Bonus, Count, Id, Name } from '$lib/rules/schemas';

/** The players' view gives numbers only for the party. */
export const SIDES = ['party', 'neutral', 'enemy'] as const;
export type Side = (typeof SIDES)[number];

/** What ships and flyers share: both take turns, and both are somewhere on the tape. */
export const Combatant = v.object({
  id: Id,
  /** Counts up as things are added. */
  order: Count,
  name: Name,
  side: v.picklist(SIDES),
  hidden: v.boolean(),
  initiative: v.nullable(Bonus),
  altitude: Amount,
});
export type Combatant = v.InferOutput<typeof Combatant>;
