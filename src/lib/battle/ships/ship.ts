import * as v from 'valibot';
import { parseDice } from '$lib/core/parse-dice';
import { LIMITS } from '$lib/core/limits';
import { Amount, Count, Id, Name } from '$lib/core/schemas';
import { CRITICALS } from '$lib/rules/ships/critical';
import type { Vessel as RosterVessel } from '$lib/rules/ships/roster';
import { SUBSYSTEMS } from '$lib/rules/ships/subsystems';
import { FIELDS, FULL_RESERVE } from '$lib/rules/ships/trouble';
import { Combatant } from '../combatant';

export const TOO_FEW_HP = `A vessel has at least ${LIMITS.leastVesselHp} HP.`;

export const Vessel = v.object({
  name: Name,
  role: v.pipe(v.string(), v.maxLength(LIMITS.name)),
  ac: Count,
  hp: v.pipe(Count, v.minValue(LIMITS.leastVesselHp, TOO_FEW_HP)),
  topSpeed: Amount,
  broadside: v.pipe(
    v.string(),
    v.check((text) => parseDice(text).ok, 'A Broadside must be dice.'),
  ),
  surface: v.boolean(),
  tender: v.boolean(),
}) satisfies v.GenericSchema<RosterVessel>;
export type Vessel = v.InferOutput<typeof Vessel>;

export const LIFT_EFFECTS = ['unaffected', 'impaired', 'prevented'] as const;

export const Fortera = v.object({ kind: v.picklist(FIELDS), lift: v.picklist(LIFT_EFFECTS) });
export type Fortera = v.InferOutput<typeof Fortera>;

const Gauges = v.object({
  hp: Count,
  systems: v.object(
    v.entriesFromList(SUBSYSTEMS, v.object({ hp: Count, max: Count, stopgap: v.boolean() })),
  ),
});

export const Ship = v.object({
  ...Combatant.entries,
  /** A copy of the numbers that it was made from. Its HP is in `systems`. */
  vessel: v.omit(Vessel, ['hp']),
  ...Gauges.entries,
  /**
   * Its gauges before its maximums were edited, kept until it is hit or repaired, so an edit can be
   * reversed.
   */
  beforeEdit: v.optional(Gauges),
  knots: Amount,
  reserve: v.pipe(Count, v.maxValue(FULL_RESERVE)),
  /** Reserve lost each round. */
  leak: Count,
  /** Stores that have run out. */
  depleted: v.array(Name),
  miscalibrated: v.array(Name),
  field: v.nullable(Fortera),
  /** Results of the critical table that are not yet dealt with. */
  criticals: v.array(v.picklist(CRITICALS)),
  /** It is without lift, and its clock has been started. */
  adrift: v.boolean(),
  lost: v.boolean(),
});
export type Ship = v.InferOutput<typeof Ship>;

export const Lashing = v.object({ id: Id, ships: v.tuple([Id, Id]) });
export type Lashing = v.InferOutput<typeof Lashing>;
