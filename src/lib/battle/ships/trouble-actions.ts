/** Depletion, Miscalibration and Fortera fields. None of these touches HP. */
import { FIELD_NAMES, FULL_RESERVE } from '$lib/rules/ships/trouble';
import { list } from '$lib/core/words';
import { refuse, type BattleDraft } from '../draft';
import { asAdded } from '../lookup';
import { ALREADY } from './already';
import { MARKS, type MarkKind } from './marks';
import { airship, changeReserve } from './reserve';
import type { Fortera } from './ship';

export function deplete(
  draft: BattleDraft,
  { ship, amount }: { ship: string; amount: number },
): string {
  changeReserve(draft, airship(draft, ship), -amount);
  return `Reserve −${amount}`;
}

export function resupply(
  draft: BattleDraft,
  { ship, amount }: { ship: string; amount: number },
): string {
  changeReserve(draft, airship(draft, ship), amount);
  return `Reserve +${amount}`;
}

export function setLeak(
  draft: BattleDraft,
  { ship: id, leak }: { ship: string; leak: number },
): string {
  const ship = airship(draft, id);
  if (!leak && !ship.leak) refuse(`${ship.name} has no leak.`);
  ship.leak = Math.min(leak, FULL_RESERVE);
  draft.say(
    leak ? `${ship.name} leaks ${ship.leak} Reserve a round.` : `${ship.name}’s leak is stopped.`,
  );
  return leak ? `Leak ${ship.leak}` : 'Stop leak';
}

interface MarkOnShip {
  ship: string;
  trouble: MarkKind;
  /** The store or the system. */
  what: string;
}

export function mark(draft: BattleDraft, { ship: id, trouble, what }: MarkOnShip): string {
  const ship = draft.ship(id);
  if (ship[trouble].includes(what)) refuse(ALREADY);
  ship[trouble].push(what);
  draft.say(`${ship.name}: ${what} ${MARKS[trouble].set}.`);
  return `${what} ${trouble}`;
}

/** Resupply or Tune, for one mark of its own kind. */
export function mend(draft: BattleDraft, { ship: id, trouble, what }: MarkOnShip): string {
  const ship = draft.ship(id);
  if (!ship[trouble].includes(what)) refuse(ALREADY);
  ship[trouble] = ship[trouble].filter((other) => other !== what);
  draft.say(`${ship.name}: ${what} ${MARKS[trouble].cleared}.`);
  return `${MARKS[trouble].remedy} ${what}`;
}

/** With no `ship`, the field covers the whole battle. A ship's own field takes its place. */
export function setField(
  draft: BattleDraft,
  { ship: id, field }: { ship: string | null; field: Fortera | null },
): string {
  const { scene, ships } = draft.battle;
  const ship = id === null ? null : airship(draft, id);
  const owner = ship ?? scene;
  if (!field && !owner.field) refuse(ALREADY);
  owner.field = field;

  const where = ship?.name ?? 'The whole battle';
  const now = field ?? scene.field;
  draft.say(
    now
      ? `${where} is in a Fortera field: ${FIELD_NAMES[now.kind]}. Lift is ${now.lift}.`
      : `${where} is clear of its Fortera field.`,
  );
  const apart = ship ? [] : asAdded(ships).flatMap((other) => (other.field ? other.name : []));
  if (apart.length) draft.say(`Still in a field of their own: ${list(apart)}.`);
  return field ? FIELD_NAMES[field.kind] : 'Clear field';
}
