/** Hits, repairs, and what is done about a failure. */
import { CRITICAL_RULES, type Critical } from '$lib/rules/ships/critical';
import * as bookkeeping from '$lib/rules/ships/damage';
import { subsystemRule, type Subsystem } from '$lib/rules/ships/subsystems';
import { formatNumber } from '$lib/rules/words';
import { refuse, type Fight } from '../fight';
import { callKey } from '../lookup';
import { spikePressure } from './ticking';
import { gaugeName } from './status';
import { setGauges } from './gauges';

export interface Hit {
  amount: number;
  system: Subsystem | null;
  /** How much of it the subsystem takes, if not all. */
  share?: number | null;
}

export function damage(
  fight: Fight,
  { ship: id, amount, system, share }: { ship: string } & Hit,
): string {
  const ship = fight.ship(id);
  fight.say(`${ship.name} takes ${formatNumber(amount)}.`);
  setGauges(fight, ship, bookkeeping.hit(ship, amount, system, share ?? amount), system);
  return `${gaugeName(ship, system)} −${formatNumber(amount)}`;
}

export function repair(
  fight: Fight,
  { ship: id, amount, system }: { ship: string; amount: number; system: Subsystem | null },
): string {
  const ship = fight.ship(id);
  fight.say(`${ship.name} is repaired by ${formatNumber(amount)}.`);
  setGauges(fight, ship, bookkeeping.repair(ship, amount, system), system);
  return `${gaugeName(ship, system)} +${formatNumber(amount)}`;
}

interface Broadside {
  ship: string;
  target: string;
  /** `null` for a miss. */
  hit: Hit | null;
  /** The GM's numbers for this class of vessel, to be remembered. */
  bonus?: number | null;
  range?: number | null;
}

export function broadside(
  fight: Fight,
  { ship: id, target, hit, bonus, range }: Broadside,
): string {
  const [ship, victim] = [fight.ship(id), fight.ship(target)];
  fight.say(`${ship.name} fires a Broadside at ${victim.name}, and ${hit ? 'hits' : 'misses'}.`);
  if (hit) damage(fight, { ship: target, ...hit });
  if (ship.criticals.includes('smoke')) clearCritical(fight, { ship: id, result: 'smoke' });
  if (typeof bonus === 'number') fight.battle.calls[callKey('attack', ship)] = bonus;
  if (typeof range === 'number') fight.battle.calls[callKey('range', ship)] = range;
  return hit ? `Broadside −${formatNumber(hit.amount)}` : 'Broadside miss';
}

/** Stabilising, emergency lift, a rally or a new commander: a mark, and no HP. */
export function stopgap(
  fight: Fight,
  { ship: id, system, holds }: { ship: string; system: Subsystem; holds: boolean },
): string {
  const ship = fight.ship(id);
  const { name, stopgap: words } = subsystemRule(system, ship.vessel.surface);
  if (!words) refuse(`Only a repair helps failed ${name}.`);
  if (ship.systems[system].hp > 0) refuse(`${ship.name}’s ${name} has not failed.`);
  ship.systems[system].stopgap = holds;
  if (system === 'hull' && holds) ship.lost = false;
  fight.say(`${ship.name}: ${holds ? words.done : `${name} gives way again.`}`);
  return holds ? words.order : `${name} gives way`;
}

export function lose(fight: Fight, { ship: id, lost }: { ship: string; lost: boolean }): string {
  const ship = fight.ship(id);
  ship.lost = lost;
  fight.say(`${ship.name} is ${lost ? 'lost' : 'back in the fight'}.`);
  return `${ship.name} ${lost ? 'lost' : 'back'}`;
}

export function critical(
  fight: Fight,
  { ship: id, result }: { ship: string; result: Critical },
): string {
  const ship = fight.ship(id);
  const { name, effect } = CRITICAL_RULES[result];
  fight.say(`Critical on ${ship.name}: ${name}. ${effect}`);
  // The clock is the whole of a pressure spike's effect.
  if (result === 'pressure') spikePressure(fight, ship);
  else ship.criticals.push(result);
  return name;
}

export function clearCritical(
  fight: Fight,
  { ship: id, result }: { ship: string; result: Critical },
): string {
  const ship = fight.ship(id);
  const { name } = CRITICAL_RULES[result];
  if (!ship.criticals.includes(result)) refuse(`${name} has already been dealt with.`);
  ship.criticals.splice(ship.criticals.indexOf(result), 1);
  fight.say(`${ship.name}: ${name} is over.`);
  return `Clear ${name}`;
}
