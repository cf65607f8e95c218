/** What the sheets of a creature have to offer, and what they say beside it. */
import { stopsFlight } from '$lib/rules/aloft';
import { CONDITIONS, type Condition } from '$lib/rules/conditions';
import type { TableSettings } from '$lib/rules/settings';
import { isHeldUp } from '$lib/rules/subject';
import type { Battle } from '../battle';
import { conditionsOf } from '../effects/effect';
import type { Ship } from '../ships/ship';
import type { Creature } from '../sky/creature';
import { grounding, onFoot } from '../sky/flight';
import { carrierOf, inTheAir } from '../sky/groups';
import { alone } from '../sky/subject';
import { decksBelow } from '../space';
import { statsOf } from '../lookup';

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
    has: present.includes(condition),
    remark: remark(condition),
  }));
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
