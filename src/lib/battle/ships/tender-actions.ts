/** A tender's four services. Each mends its own kind of trouble and no other. */
import type { Subsystem } from '$lib/rules/ships/subsystems';
import type { Cause } from '$lib/rules/ships/trouble';
import { refuse, type Fight } from '../fight';
import { clocksOf } from './status';
import { repair } from './damage-actions';
import { airship, changeReserve, transferable } from './reserve';
import type { Ship } from './ship';

interface Service {
  tender: string;
  ship: string;
}

/** Ends a ship's hazards with those causes, and gives how many there were. */
function endHazards(fight: Fight, ship: Ship, causes: (Cause | null)[]): number {
  const ended = clocksOf(fight.battle, ship.id).filter(
    (clock) => clock.kind === 'hazard' && causes.includes(clock.cause),
  );
  for (const clock of ended) {
    delete fight.battle.clocks[clock.id];
    fight.say(`${clock.name} is resolved.`);
  }
  return ended.length;
}

export function tenderRepair(
  fight: Fight,
  { tender, ...job }: Service & { amount: number; system: Subsystem | null },
): string {
  fight.say(`${fight.ship(tender).name} sends a repair party.`);
  return repair(fight, job);
}

export function recalibrate(fight: Fight, { tender, ship: id }: Service): string {
  const ship = fight.ship(id);
  fight.say(`${fight.ship(tender).name} recalibrates ${ship.name}.`);
  if (endHazards(fight, ship, ['miscalibration']) + ship.miscalibrated.length === 0) {
    refuse(`Nothing on ${ship.name} is miscalibrated.`);
  }
  ship.miscalibrated = [];
  return 'Recalibrate';
}

/** Stops a leak, and ends hazards that come from damage or have been given no other cause. */
export function stabiliseContainment(fight: Fight, { tender, ship: id }: Service): string {
  const ship = fight.ship(id);
  fight.say(`${fight.ship(tender).name} stabilises ${ship.name}’s containment.`);
  if (endHazards(fight, ship, ['damage', null]) + ship.leak === 0) {
    refuse(`${ship.name} has no leak, and no hazard from damage.`);
  }
  if (ship.leak) fight.say('The leak is stopped.');
  ship.leak = 0;
  return 'Stabilise containment';
}

export function transferReserve(
  fight: Fight,
  { tender, ship, amount }: Service & { amount: number },
): string {
  const [from, to] = [airship(fight, tender), airship(fight, ship)];
  if (from === to) refuse('A ship cannot transfer Reserve to itself.');
  const moved = transferable(from, to, amount);
  if (moved === 0 && amount > 0) {
    refuse(from.reserve ? `${to.name}’s Reserve is full.` : `${from.name} has no Reserve left.`);
  }
  fight.say(`${from.name} transfers ${moved} Reserve.`);
  changeReserve(fight, from, -moved);
  changeReserve(fight, to, moved);
  return `Transfer ${moved}`;
}
