/** Each combatant as the altitude tape draws it. */
import type { TableSettings } from '$lib/rules/settings';
import type { Battle } from '../battle';
import { isShip } from '../lookup';
import type { Ship } from '../ships/ship';
import { onFoot } from '../sky/flight';
import type { Creature } from '../sky/creature';
import { groups, victim } from '../sky/groups';
import { outlook, type Path } from './fall-outlook';

export interface Figure {
  name: string;
  altitude: number;
  kind: 'ship' | 'flyer' | 'walker';
  party: boolean;
  acting: boolean;
  /** It is falling, or is a ship without Lift. */
  inDanger: boolean;
  /** Those who fall together have one path, which is given to one of them. */
  path: Path | null;
}

export function figures(
  battle: Battle,
  shown: readonly (Ship | Creature)[],
  acting: readonly string[],
  table: TableSettings,
): Figure[] {
  const ids = new Set(shown.map(({ id }) => id));
  const paths = new Map<string, Path | null>();
  for (const group of groups(battle)) {
    const { fall } = group.carrier;
    if (!fall) continue;
    for (const { id } of group.members) paths.set(id, null);
    const first = [victim(group), ...group.members].find(({ id }) => ids.has(id));
    if (first) paths.set(first.id, outlook(battle, group, fall, table).path);
  }
  return shown.map((one) => ({
    name: one.name,
    altitude: one.altitude,
    kind: isShip(one) ? 'ship' : onFoot(battle, one) ? 'walker' : 'flyer',
    party: one.side === 'party',
    acting: acting.includes(one.id),
    inDanger: isShip(one) ? one.adrift : paths.has(one.id),
    path: paths.get(one.id) ?? null,
  }));
}
