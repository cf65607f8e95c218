/** Damage, repairs, and what is done about a failure. */
import { afterDamage, afterRepair } from '$lib/rules/ships/damage';
import { subsystemRule, type Subsystem } from '$lib/rules/ships/subsystems';
import { formatNumber } from '$lib/core/words';
import { refuse, type BattleDraft } from '../draft';
import { ALREADY } from './already';
import { describeStopgap, gaugeName, isOut } from './status';
import { setGauges, whyNoRepair } from './gauges';

interface Damage {
  ship: string;
  amount: number;
  system: Subsystem | null;
  /** How much of it the subsystem takes, if not all. */
  share?: number | null;
}

export function damage(draft: BattleDraft, { ship: id, amount, system, share }: Damage): string {
  const ship = draft.ship(id);
  draft.say(`${ship.name} takes ${formatNumber(amount)}.`);
  setGauges(draft, ship, afterDamage(ship, amount, system, share ?? amount), system);
  return `${gaugeName(ship, system)} −${formatNumber(amount)}`;
}

export function repair(
  draft: BattleDraft,
  { ship: id, amount, system }: { ship: string; amount: number; system: Subsystem | null },
): string {
  const ship = draft.ship(id);
  const after = afterRepair(ship, amount, system);
  if (after.hp === ship.hp) refuse(whyNoRepair(ship, system) ?? 'A repair of 0 mends nothing.');
  draft.say(`${ship.name} is repaired by ${formatNumber(after.hp - ship.hp)}.`);
  setGauges(draft, ship, after, system);
  return `${gaugeName(ship, system)} +${formatNumber(amount)}`;
}

/** Stabilising, emergency lift, a rally or a new commander: a mark, and no HP. */
export function stopgap(
  draft: BattleDraft,
  { ship: id, system, holds }: { ship: string; system: Subsystem; holds: boolean },
): string {
  const ship = draft.ship(id);
  const { name, stopgap: words } = subsystemRule(system, ship.vessel.surface);
  if (!words) refuse(`Only a repair helps failed ${name}.`);
  if (ship.systems[system].hp > 0) refuse(`${ship.name}’s ${name} has not failed.`);
  if (ship.systems[system].stopgap === holds) refuse(ALREADY);
  ship.systems[system].stopgap = holds;
  const effect = describeStopgap(draft.battle, ship, system) ?? `${name} gives way again.`;
  draft.say(`${ship.name}: ${effect}`);
  if (system === 'hull' && holds && ship.lost) lose(draft, { ship: id, lost: false });
  return holds ? words.order : `${name} gives way`;
}

export function lose(
  draft: BattleDraft,
  { ship: id, lost }: { ship: string; lost: boolean },
): string {
  const ship = draft.ship(id);
  if (ship.lost === lost) refuse(ALREADY);
  ship.lost = lost;
  const back = isOut(ship) ? 'no longer lost, but still has no HP' : 'back in the fight';
  draft.say(`${ship.name} is ${lost ? 'lost' : back}.`);
  return `${ship.name} ${lost ? 'lost' : 'back'}`;
}
