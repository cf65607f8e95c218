/** A faller in the battle, as the falling rules see it. */
import { dropsToLanding, FEATHER_FALL, type Descent } from '$lib/rules/descent';
import { tidy } from '$lib/core/units';
import type { Battle } from '../battle';
import { driftOf, featherEffect, featherOf, type Effect } from '../effects/effect';
import { decksBelow } from '../space';
import type { Ship } from '../ships/ship';
import { stillToCome } from '../turns/order';
import { thisRound } from '../turns/round';
import type { Fall, Creature } from './creature';
import { victim, type Group } from './groups';

/** The ships that a fall may end on, highest first, including any that it has already passed. */
export const decksInReach = (battle: Battle, { top }: Fall): Ship[] => decksBelow(battle, top);

/** The ship that it will hit, unless that has since climbed above where the fall began. */
export function chosenDeck({ ships }: Battle, { onto, top }: Fall): Ship | undefined {
  const ship = onto ? ships[onto] : undefined;
  return ship && ship.altitude <= top ? ship : undefined;
}

export const floorOf = (battle: Battle, fall: Fall): number =>
  chosenDeck(battle, fall)?.altitude ?? 0;

export const hasDropped = (battle: Battle, { members }: Group): boolean =>
  members.some(({ id }) => thisRound(battle, id, 'dropped'));

/** The first round in which the group can still drop: this one, or the next. */
function nextDropRound(battle: Battle, group: Group): number {
  const toCome = !hasDropped(battle, group) && stillToCome(battle).includes(victim(group).id);
  return battle.scene.round + (toCome ? 0 : 1);
}

/** A feather fall cast now on one of the group, which lasts for its next ten drops. */
export const newFeatherFall = (battle: Battle, group: Group): Effect =>
  featherEffect(nextDropRound(battle, group) + FEATHER_FALL.rounds - 1);

/** How many more of the group's drops this member's feather fall will cover. */
export function featherTurns(battle: Battle, group: Group, member: Creature): number {
  const feather = featherOf(member);
  if (!feather) return 0;
  if (feather.ends?.kind !== 'rounds') return FEATHER_FALL.rounds;
  const turns = feather.ends.round - nextDropRound(battle, group);
  return Math.min(Math.max(turns, 0), FEATHER_FALL.rounds);
}

export function descentOf(battle: Battle, group: Group, fall: Fall): Descent {
  const floor = floorOf(battle, fall);
  const pace = driftOf(group.carrier);
  return {
    height: tidy(group.carrier.altitude - floor),
    from: tidy(fall.from - floor),
    ...(pace
      ? { feather: Infinity, pace }
      : { feather: featherTurns(battle, group, group.carrier) }),
  };
}

/** Its altitude after each turn still to come, and the height of fall that it will land from. */
export function forecast(
  battle: Battle,
  group: Group,
  fall: Fall,
): { altitudes: number[]; height: number } {
  const drops = dropsToLanding(descentOf(battle, group, fall), battle.scene.rules.fallRate);
  const floor = floorOf(battle, fall);
  return {
    altitudes: drops.map(({ height }) => tidy(height + floor)),
    height: drops.at(-1)?.from ?? 0,
  };
}
