/** What the sheets of a creature have to offer, and what they say beside it. */
import { capital, signed } from '$lib/core/words';
import type { Ability } from '$lib/rules/abilities';
import { stopsFlight } from '$lib/rules/aloft';
import { CONDITIONS, type Condition } from '$lib/rules/conditions';
import type { TableSettings } from '$lib/rules/settings';
import { isHeldUp } from '$lib/rules/subject';
import type { Battle } from '../battle';
import { conditionsFrom, conditionsOf, isPlain } from '../effects/effect';
import type { FirstSave } from '../effects/first-saves';
import { concentratingOn } from '../effects/lasting';
import type { ReadyMade } from '../effects/ready-made';
import type { Ship } from '../ships/ship';
import { isInGrip, type Creature } from '../sky/creature';
import { grounding, onFoot } from '../sky/flight';
import { carrierOf, inTheAir } from '../sky/groups';
import { alone } from '../sky/subject';
import { decksBelow } from '../space';
import { actors, statsOf } from '../lookup';

export interface ConditionChoice {
  condition: Condition;
  has: boolean;
  remark: 'immune' | 'stops flight' | '';
}

export function conditionChoices(
  battle: Battle,
  creature: Creature,
  table: TableSettings,
): ConditionChoice[] {
  const present = conditionsOf(creature);
  const staysUp = onFoot(battle, creature) || isHeldUp(alone(battle, creature), table);
  const remark = (condition: Condition): ConditionChoice['remark'] => {
    if (statsOf(battle, creature).immunities.includes(condition)) return 'immune';
    return !staysUp && stopsFlight(condition, table.edition) ? 'stops flight' : '';
  };
  return CONDITIONS.map((condition) => ({
    condition,
    has: present.includes(condition) || (condition === 'grappled' && isInGrip(creature)),
    remark: remark(condition),
  }));
}

export interface EffectChoices {
  /** The spells and the like that are on it, to be ended by name. */
  present: string[];
  concentration: string | undefined;
}

export const effectChoices = (battle: Battle, creature: Creature): EffectChoices => ({
  present: creature.effects
    .filter((effect) => !conditionsFrom(effect).some((name) => isPlain(effect, name)))
    .map(({ name }) => name),
  concentration: concentratingOn(battle, creature),
});

/** Whoever is acting casts it, though not on itself if it does harm. Flight is otherwise its own spell. */
export function likelyCaster(battle: Battle, target: Creature, effect?: ReadyMade): string | null {
  const helps = !effect || effect.does.some(({ kind }) => kind === 'flight');
  const [acting] = actors(battle.scene).filter((id) => battle.creatures[id]);
  if (acting && (helps || acting !== target.id)) return acting;
  return helps && effect ? target.id : null;
}

/** Whether the GM would be insisting, by putting that effect on it. */
export function isImmuneTo(battle: Battle, target: Creature, effect?: ReadyMade): boolean {
  const [first] = effect ? conditionsFrom(effect) : [];
  return first !== undefined && statsOf(battle, target).immunities.includes(first);
}

/** The moves that are open to it, besides climbing and descending. `id` is whoever carries it. */
export type MoveChoices = { id: string } & (
  { state: 'flying'; decks: Ship[] } | { state: 'falling' | 'cannotFly' | 'canTakeOff' }
);

/** A boarding has two decks to choose from. "Ride or board" has them all. */
const DECKS_OFFERED = 2;

export function moveChoices(battle: Battle, creature: Creature, table: TableSettings): MoveChoices {
  const carrier = carrierOf(battle, creature);
  const { id, altitude } = carrier;
  if (carrier.fall) return { id, state: 'falling' };
  if (inTheAir(carrier)) {
    return { id, state: 'flying', decks: decksBelow(battle, altitude).slice(0, DECKS_OFFERED) };
  }
  return { id, state: grounding(battle, carrier, table) ? 'cannotFly' : 'canTakeOff' };
}

/** "Wyvern: Wis +1", or "Wyvern rolls 14: fails". */
export function describeFirstSave({ name }: Creature, ability: Ability, save: FirstSave): string {
  const { fails, roll, bonus, edge } = save;
  if (fails) return `${name} fails: ${fails}`;
  if (roll) return `${name} rolls ${roll.total}: ${roll.succeeds ? 'saves' : 'fails'}`;
  const own = bonus === null ? 'not known' : signed(bonus);
  return `${name}: ${capital(ability)} ${own}${edge === 'normal' ? '' : `, with ${edge}`}`;
}
