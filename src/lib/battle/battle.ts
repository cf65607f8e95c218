import * as v from 'valibot';
import { LIMITS } from '$lib/core/limits';
import { Amount, Chosen, Count, Id, Name, Signed } from '$lib/core/schemas';
import { RULE_SETTINGS, ruleSettings, type RuleSettings } from '$lib/rules/settings';
import { WIND_UNITS } from '$lib/core/units';
import { formatNumber } from '$lib/core/words';
import { Clock } from './ships/clock';
import { Fortera, Lashing, Ship } from './ships/ship';
import { Creature } from './sky/creature';
import { Prompt } from './sky/prompt';
import { StatBlock } from './stat-block';
import { Departed, LastRounds } from './turns/records';

const SeenTurn = v.object({ round: Count, of: v.array(Id) });
export type SeenTurn = v.InferOutput<typeof SeenTurn>;

const Turn = v.object({
  of: Id,
  /** False for a turn taken by a GM who runs initiative elsewhere. */
  inOrder: v.boolean(),
  /** It is the turn of that creature's lair, and not its own. */
  lair: v.boolean(),
  /** Those who share this turn: the rest of its crowd, or its mount. */
  with: v.array(Id),
  /** What the players saw just before it began, which they go on seeing if it is hidden. */
  seen: SeenTurn,
});
export type Turn = v.InferOutput<typeof Turn>;

export const Scene = v.object({
  name: Name,
  rules: Chosen<RuleSettings>(RULE_SETTINGS),
  round: Count,
  /** How many times the turn has moved on, which numbers the current one. */
  tick: Count,
  turn: v.nullable(Turn),
  wind: v.nullable(v.object({ speed: Amount, unit: v.picklist(WIND_UNITS) })),
  noAir: v.boolean(),
  field: v.nullable(Fortera),
  /** The creature whose lair this is, if the lair takes turns. */
  lair: v.nullable(Id),
});
export type Scene = v.InferOutput<typeof Scene>;

const NOTE_LIMIT = `A note can have at most ${formatNumber(LIMITS.note)} characters.`;

/** The kinds of entity that a battle keeps by key. A log entry holds whole ones, so they stay small. */
export const ENTITIES = {
  ships: Ship,
  creatures: Creature,
  statBlocks: StatBlock,
  clocks: Clock,
  lashings: Lashing,
  prompts: Prompt,
  departed: Departed,
  /** Keyed by the combatant's id. */
  lastRounds: LastRounds,
  /** Keyed by `noteKey`. */
  notes: v.pipe(v.string(), v.maxLength(LIMITS.note, NOTE_LIMIT)),
  /** Numbers that the rules leave to the GM, once given. Keyed by `callKey`. */
  calls: Signed,
};
export type Kind = keyof typeof ENTITIES;
export const KINDS = Object.keys(ENTITIES) as Kind[];

export const Battle = v.object({
  scene: Scene,
  ships: v.record(Id, ENTITIES.ships),
  creatures: v.record(Id, ENTITIES.creatures),
  statBlocks: v.record(Id, ENTITIES.statBlocks),
  clocks: v.record(Id, ENTITIES.clocks),
  lashings: v.record(Id, ENTITIES.lashings),
  prompts: v.record(Id, ENTITIES.prompts),
  departed: v.record(Id, ENTITIES.departed),
  lastRounds: v.record(Id, ENTITIES.lastRounds),
  notes: v.record(Id, ENTITIES.notes),
  calls: v.record(v.string(), ENTITIES.calls),
});
export type Battle = v.InferOutput<typeof Battle>;

export const newBattle = (
  name: string,
  rules: RuleSettings,
  calls: Battle['calls'] = {},
): Battle => ({
  scene: {
    name,
    rules: ruleSettings(rules),
    round: 1,
    tick: 0,
    turn: null,
    wind: null,
    noAir: false,
    field: null,
    lair: null,
  },
  ships: {},
  creatures: {},
  statBlocks: {},
  clocks: {},
  lashings: {},
  prompts: {},
  departed: {},
  lastRounds: {},
  notes: {},
  calls,
});
