/** Firing a Broadside, and the numbers that the GM gives for it. */
import type { Rolled } from '$lib/core/rolled';
import { formatNumber, signed } from '$lib/core/words';
import type { Edge } from '$lib/rules/odds';
import type { Subsystem } from '$lib/rules/ships/subsystems';
import { refuse, type BattleDraft } from '../draft';
import { callKey } from '../lookup';
import { resolveAttempt, resolveDice, type Attempt } from '../rolls';
import { broadsideAttack, broadsideDice } from './broadside';
import { clearCritical } from './critical-actions';
import { damage } from './damage-actions';

/** The GM's numbers for a class of vessel, to be remembered. `null` forgets one. */
interface Gunnery {
  ship: string;
  bonus?: number | null;
  range?: number | null;
}

export function setGunnery(draft: BattleDraft, { ship: id, bonus, range }: Gunnery): string {
  const ship = draft.ship(id);
  const { calls } = draft.battle;
  const remember = (
    key: string,
    value: number | null,
    what: string,
    show: (n: number) => string,
  ): void => {
    if (value === (calls[key] ?? null)) return;
    if (value === null) delete calls[key];
    else calls[key] = value;
    draft.say(`${what} for ${ship.vessel.name}: ${value === null ? 'not given' : show(value)}.`);
  };
  if (bonus !== undefined) remember(callKey('attack', ship), bonus, 'Attack bonus', signed);
  if (range !== undefined) remember(callKey('range', ship), range, 'Gun range', draft.length);
  return 'Bonus and range';
}

interface Broadside extends Gunnery {
  target: string;
  attempt: Attempt;
  /** Any advantage or disadvantage that the GM adds. */
  edge?: Edge;
  /** A miss needs none. */
  damage?: Rolled;
  system?: Subsystem | null;
  /** How much of the damage the subsystem takes, if not all. */
  share?: number | null;
}

/**
 * Decides whether a Broadside hits, and deals its damage if so. `broadsideAttack` gives the AC, bonus
 * and smoke; `resolveAttempt` then takes the GM's Hit or Miss, or puts the faces to `attackHits`.
 */
export function broadside(draft: BattleDraft, order: Broadside): string {
  const { attempt, bonus = null, edge = 'normal', system = null, share } = order;
  const [ship, target] = [draft.ship(order.ship), draft.ship(order.target)];
  const hits = resolveAttempt(draft, broadsideAttack(ship, target, { bonus, edge }), attempt);
  draft.say(`${ship.name} fires a Broadside at ${target.name}, and ${hits ? 'hits' : 'misses'}.`);
  let label = 'Broadside miss';
  if (hits) {
    if (!order.damage) refuse('That Broadside hits, so it needs its damage.');
    const amount = resolveDice(draft, broadsideDice(ship), order.damage);
    damage(draft, { ship: target.id, amount, system, share });
    label = `Broadside −${formatNumber(amount)}`;
  }
  if (ship.criticals.includes('smoke')) clearCritical(draft, { ship: ship.id, result: 'smoke' });
  setGunnery(draft, order);
  return label;
}
