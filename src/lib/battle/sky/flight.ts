/** What the rules say of a creature in the battle. Each answer is a calculator's, from its builder. */
import { aloft, aloftInput } from '$lib/rules/aloft';
import { carry, type Carry } from '$lib/rules/carry';
import { carryInput, passengerOf } from '$lib/rules/carry-input';
import { dive, diveInput } from '$lib/rules/dive';
import { LIMITS } from '$lib/core/limits';
import { costPerFoot, windEffect, type WindEffect } from '$lib/rules/movement';
import { fitsGap } from '$lib/rules/room';
import type { Ruling } from '$lib/rules/ruling';
import { stall, stallInput, type Stall } from '$lib/rules/stall';
import { isWalker, ownFlySpeed } from '$lib/rules/stats';
import { has, type Passenger, type Subject } from '$lib/rules/subject';
import type { TableSettings } from '$lib/rules/settings';
import { formatLength, tidy } from '$lib/core/units';
import type { Battle } from '../battle';
import { gives, magicOf } from '../effects/effect';
import { isActing, statsOf } from '../lookup';
import { isDead, type Creature, type Fall } from './creature';
import { inTheAir, type Group } from './groups';
import { alone, laden } from './subject';

const FORCED: Record<NonNullable<Fall['forced']>, string> = {
  stall: 'stalled',
  gap: 'no room',
  gale: 'the gale',
  call: 'GM’s call',
};

export const onFoot = (battle: Battle, creature: Creature): boolean =>
  isWalker(statsOf(battle, creature)) && !magicOf(creature);

/** Nobody has said whether it can fly. */
export function speedUnknown(battle: Battle, creature: Creature): boolean {
  const stats = statsOf(battle, creature);
  return ownFlySpeed(stats) === null && !stats.hover && !magicOf(creature);
}

export function windOn(battle: Battle, creature: Creature): WindEffect {
  const { wind } = battle.scene;
  const { size, ignoresWind } = statsOf(battle, creature);
  return wind ? windEffect(size, wind, ignoresWind) : 'clear';
}

export const fitsItsGap = (battle: Battle, creature: Creature): boolean =>
  fitsGap(statsOf(battle, creature).size, creature.gap ?? Infinity);

/** The movement that each foot flown costs it. */
export const costOfFlight = (battle: Battle, creature: Creature): number =>
  costPerFoot(windOn(battle, creature));

/** The movement that it has spent once it has flown `feet` more. Only its own turn counts. */
export const movedAfter = (battle: Battle, creature: Creature, feet: number): number =>
  isActing(battle.scene, creature.id)
    ? Math.min(tidy(creature.moved + feet * costOfFlight(battle, creature)), LIMITS.number)
    : creature.moved;

/** `null` if there is nobody to carry, or the carrier's Strength is not known. */
export function carrying(
  carrier: Subject,
  table: TableSettings,
  passenger: Passenger | undefined = passengerOf(carrier, 'held', 'riding'),
): Ruling<Carry> | null {
  const input = passenger && carryInput(carrier, table, passenger);
  return input && has(input, 'strength') ? carry(input, table) : null;
}

/** What would drop this creature by itself, if it were in the air. */
export const grounding = (
  battle: Battle,
  creature: Creature,
  table: TableSettings,
): string | null => aloft(aloftInput(alone(battle, creature), table), table).value;

/** Where a grapple takes place: a grappler on the wing goes to its target, and any other pulls it in. */
export function meeting(
  battle: Battle,
  holder: Creature,
  target: Creature,
  table: TableSettings,
): { altitude: number; move: string | null } {
  const free = !holder.on && !holder.fall && !grounding(battle, holder, table);
  const [mover, { altitude }] = free ? [holder, target] : [target, holder];
  if (mover.altitude === altitude) return { altitude, move: null };
  const [from, to] = [mover.altitude, altitude].map((feet) => formatLength(feet, table.units));
  return { altitude, move: `${mover.name} ${free ? 'flies' : 'is pulled'} from ${from} to ${to}.` };
}

/** Why a group is falling, or `null` if it stays up. */
export function causeOfFall(battle: Battle, group: Group, table: TableSettings): string | null {
  const { carrier, members } = group;
  if (!inTheAir(carrier) || carrier.keptAloft) return null;
  if (isDead(carrier)) return 'dead';
  const binding = carrier.effects.find((effect) => gives(effect, 'earthbound'));
  if (binding) return binding.name.toLowerCase();
  const own = grounding(battle, carrier, table);
  if (own) return onFoot(battle, carrier) ? 'it cannot fly' : own;
  if (members.some(({ on }) => on?.kind === 'clinging' && on.choice === 'fall'))
    return 'dragged down';
  if (members.length > 1 && carrying(laden(battle, group), table)?.value.can === false)
    return 'over capacity';
  if (carrier.fall?.forced === 'call' && speedUnknown(battle, carrier)) return 'no fly speed given';
  return carrier.fall?.forced ? FORCED[carrier.fall.forced] : null;
}

export const stallCheck = (battle: Battle, group: Group, table: TableSettings): Ruling<Stall> =>
  stall(stallInput(laden(battle, group), table), table);

/** What is left of the turn's limit; `null` if its fly speed is not known. */
export function diveLimit(
  battle: Battle,
  group: Group,
  table: TableSettings,
): Ruling<number> | null {
  const input = diveInput(laden(battle, group), table);
  return has(input, 'speed') ? dive(input, table) : null;
}
