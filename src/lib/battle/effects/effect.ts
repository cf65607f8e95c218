/** Whatever is on a creature for a time: a condition, a spell, magic that holds it up. */
import * as v from 'valibot';
import { CONDITIONS, type Condition } from '$lib/rules/conditions';
import { Amount, Count, Id, Name } from '$lib/core/schemas';
import { ABILITIES } from '$lib/rules/abilities';
import { capital } from '$lib/core/words';

export const Ending = v.variant('kind', [
  /** In `round`, as `of` starts its turn or, with no `of`, as the round itself starts. */
  v.object({ kind: v.literal('rounds'), round: Count, of: v.nullable(Id) }),
  /** At that edge of the first turn of `of`'s to begin after the turn numbered `after`. */
  v.object({ kind: v.literal('turn'), edge: v.picklist(['start', 'end']), of: Id, after: Count }),
]);
export type Ending = v.InferOutput<typeof Ending>;

const Feet = v.pipe(Amount, v.minValue(1));

const Consequence = v.variant('kind', [
  /** Only exhaustion has a `level`, which is 1 unless given. */
  v.object({
    kind: v.literal('condition'),
    condition: v.picklist(CONDITIONS),
    level: v.optional(Count),
  }),
  /** In 2024, only magic that `hovers` holds up a creature that could not otherwise fly on. */
  v.object({ kind: v.literal('flight'), speed: v.nullable(Amount), hovers: v.boolean() }),
  /** It has no fly speed but the one that magic gives it. */
  v.object({ kind: v.literal('wingless') }),
  v.object({ kind: v.literal('featherFall') }),
  /** It comes down so far a round, and lands unhurt. */
  v.object({ kind: v.literal('drift'), feet: Feet }),
  /** When the effect ends, a drift takes its place. */
  v.object({ kind: v.literal('floatsDown'), feet: Feet }),
  /** Its speed is 0. */
  v.object({ kind: v.literal('stopped') }),
  /** It cannot fly, even by hovering or by magic. */
  v.object({ kind: v.literal('earthbound') }),
  v.object({ kind: v.literal('endsOnDamage') }),
  /** Damage gives it the effect's save, with advantage. */
  v.object({ kind: v.literal('savesOnDamage') }),
  /** A failed save changes its condition to this, and is the last that it gets. */
  v.object({ kind: v.literal('worsens'), to: v.picklist(CONDITIONS) }),
  /** The effect ends with the grapple that brought it. */
  v.object({ kind: v.literal('whileHeld') }),
  /** It only marks a caster as concentrating, on a spell whose targets the GM keeps track of. */
  v.object({ kind: v.literal('sustained') }),
]);
export type Consequence = v.InferOutput<typeof Consequence>;

/** Each creature has its own, so it stays with that creature whoever it joins or parts from. */
export const Effect = v.object({
  /** Effects of one name do not stack, so this tells a creature's effects apart. */
  name: Name,
  does: v.array(Consequence),
  /** Who concentrates on it, if anyone must. */
  caster: v.nullable(Id),
  /** When it runs out, if it does. */
  ends: v.nullable(Ending),
  /** A save, or a check to break free, that is asked for on each of its turns and ends the effect. */
  save: v.nullable(
    v.object({
      kind: v.picklist(['save', 'escape']),
      ability: v.nullable(v.picklist(ABILITIES)),
      dc: v.nullable(Count),
    }),
  ),
});
export type Effect = v.InferOutput<typeof Effect>;

interface Affected {
  effects: Effect[];
}

export interface Magic {
  caster: string | null;
  speed: number | null;
  hovers: boolean;
}

const named = (name: string, ...does: Consequence[]): Effect => ({
  name,
  does,
  caster: null,
  ends: null,
  save: null,
});

export const conditionEffect = (condition: Condition): Effect =>
  named(capital(condition), { kind: 'condition', condition });

/** Whether it is just that condition, and not a spell that gives it. */
export const isPlain = ({ name }: Effect, condition: Condition): boolean =>
  name === capital(condition);

export const MAGIC_FLIGHT = 'Magic flight';

export const magicEffect = ({ caster, speed, hovers }: Magic): Effect => ({
  ...named(MAGIC_FLIGHT, { kind: 'flight', speed, hovers }),
  caster,
});

/** It lasts to the end of `lastRound`. */
export const featherEffect = (lastRound: number): Effect => ({
  ...named('Feather fall', { kind: 'featherFall' }),
  ends: { kind: 'rounds', round: lastRound + 1, of: null },
});

export const FLOATING_DOWN = 'Floating down';

export const floatEffect = (feet: number): Effect => named(FLOATING_DOWN, { kind: 'drift', feet });

export const gives = ({ does }: Effect, kind: Consequence['kind']): boolean =>
  does.some((each) => each.kind === kind);

export const conditionsFrom = ({ does }: Pick<Effect, 'does'>): Condition[] =>
  does.flatMap((each) => (each.kind === 'condition' ? each.condition : []));

export const conditionsOf = ({ effects }: Affected): Condition[] => [
  ...new Set(effects.flatMap(conditionsFrom)),
];

export const isUnder = ({ effects }: Affected, kind: Consequence['kind']): boolean =>
  effects.some((effect) => gives(effect, kind));

const consequences = ({ effects }: Affected): Consequence[] => effects.flatMap(({ does }) => does);

export const exhaustionOf = (affected: Affected): number =>
  Math.max(
    0,
    ...consequences(affected).map((each) =>
      each.kind === 'condition' && each.condition === 'exhaustion' ? (each.level ?? 1) : 0,
    ),
  );

/** The best of the magic that it flies by: the fastest speed, and hovering if any gives that. */
export function magicOf({ effects }: Affected): Magic | null {
  const all = effects.flatMap(({ does, caster }) =>
    does.flatMap((each) => (each.kind === 'flight' ? { ...each, caster } : [])),
  );
  const best = all.find(({ hovers }) => hovers) ?? all[0];
  if (!best) return null;
  const speed = Math.max(...all.map((each) => each.speed ?? 0)) || best.speed;
  return { caster: best.caster, speed, hovers: best.hovers };
}

/** The feet that it comes down in a round, if something other than feather fall slows it. */
export const driftOf = (affected: Affected): number | undefined =>
  consequences(affected).find((each) => each.kind === 'drift')?.feet;

export const featherOf = ({ effects }: Affected): Effect | undefined =>
  effects.find((effect) => gives(effect, 'featherFall'));

/** The combatant whose turn will end it, if one will. */
export const awaits = ({ ends }: Effect): string | null => ends?.of ?? null;
