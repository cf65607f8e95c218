import * as v from 'valibot';
import { Amount, Count, Id, Name } from '$lib/core/schemas';
import { Fall } from './creature';

const about = {
  id: Id,
  order: Count,
  creature: Id,
  /** The number of the turn that raised it. */
  tick: Count,
};

/** Its altitude when this was due, if it has dropped since with no answer given. */
const dueAt = v.optional(Amount);

/** The save has been failed, and Legendary Resistance is on offer. */
const failed = v.optional(v.boolean());

/** Something that is due from the GM. It can be answered or waved off, and blocks nothing. */
export const Prompt = v.variant('kind', [
  v.object({
    ...about,
    kind: v.literal('save'),
    effect: Name,
    /** Damage called for it, and not the end of a turn. */
    hurt: v.optional(v.boolean()),
    dueAt,
    failed,
  }),
  v.object({ ...about, kind: v.literal('right'), dueAt }),
  v.object({
    ...about,
    kind: v.literal('landing'),
    height: Amount,
    /** The fall that it ended, who was in it and how low its last drop went, while it may yet end otherwise. */
    ended: v.nullable(v.object({ fall: Fall, members: v.array(Id), reached: Amount })),
  }),
  v.object({ ...about, kind: v.literal('concentration'), dc: Count, failed }),
  /** `from` is the altitude at which it was due, from which a late failure still falls. */
  v.object({ ...about, kind: v.literal('seat'), from: Amount, failed }),
  v.object({ ...about, kind: v.literal('recharge'), counter: Name }),
  /** A save that its `attacker`'s attack calls for, now that it has hit. */
  v.object({ ...about, kind: v.literal('hitSave'), attacker: Id, feature: v.string() }),
  v.object({
    ...about,
    kind: v.picklist(['stall', 'squeeze', 'gale', 'holdOn', 'cling', 'letGo', 'down', 'deathSave']),
  }),
]);
export type Prompt = v.InferOutput<typeof Prompt>;

export type LandingPrompt = Extract<Prompt, { kind: 'landing' }>;
export type HitSavePrompt = Extract<Prompt, { kind: 'hitSave' }>;

type Particulars<P> = P extends Prompt ? Omit<P, keyof typeof about> : never;
export type NewPrompt = Particulars<Prompt>;
