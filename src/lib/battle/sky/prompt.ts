import * as v from 'valibot';
import { CONDITIONS } from '$lib/rules/conditions';
import { Amount, Count, Id } from '$lib/rules/schemas';

const about = {
  id: Id,
  order: Count,
  flyer: Id,
  /** The number of the turn that raised it. */
  tick: Count,
};

/** Something that is due from the GM. It can be answered or waved off, and blocks nothing. */
export const Prompt = v.variant('kind', [
  v.object({ ...about, kind: v.literal('save'), condition: v.picklist(CONDITIONS) }),
  v.object({ ...about, kind: v.literal('landing'), height: Amount }),
  v.object({ ...about, kind: v.literal('concentration'), dc: Count }),
  v.object({
    ...about,
    kind: v.picklist(['stall', 'squeeze', 'right', 'gale', 'holdOn', 'cling', 'down']),
  }),
]);
export type Prompt = v.InferOutput<typeof Prompt>;

type Particulars<P> = P extends Prompt ? Omit<P, keyof typeof about> : never;
export type Question = Particulars<Prompt>;
