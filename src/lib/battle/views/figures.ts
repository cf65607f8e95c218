/** What the chart may know of each combatant. */
import type { TableSettings } from '$lib/rules/settings';
import type { Battle } from '../battle';
import { isShip } from '../lookup';
import type { Ship } from '../ships/ship';
import type { Creature } from '../sky/creature';
import { chain, groups, victim } from '../sky/groups';
import { outlook, type Path } from './fall-outlook';
import { tokens, type TokenView } from './tokens';

export interface Figure {
  id: string;
  name: string;
  altitude: number;
  kind: 'airship' | 'seaShip' | 'creature';
  token: TokenView;
  acting: boolean;
  /** The figure that it is aboard, or that carries it. */
  on: string | null;
  /** Those who fall together have one path, which is given to one of them. */
  path: Path | null;
}

/** The lowest thing beneath a creature that is itself shown. */
function bearer(battle: Battle, creature: Creature, shown: ReadonlySet<string>): string | null {
  const beneath = chain(battle, creature).flatMap(({ on }) => on?.id ?? []);
  return beneath.findLast((id) => shown.has(id)) ?? null;
}

export function figures(
  battle: Battle,
  shown: readonly (Ship | Creature)[],
  acting: readonly string[],
  table: TableSettings,
): Figure[] {
  const ids = new Set(shown.map(({ id }) => id));
  const tokenOf = tokens(battle, shown);
  const paths = new Map<string, Path>();
  for (const group of groups(battle)) {
    const { fall } = group.carrier;
    const first = fall && [victim(group), ...group.members].find(({ id }) => ids.has(id));
    if (first) paths.set(first.id, outlook(battle, group, fall, table).path);
  }
  return shown.map((one) => ({
    id: one.id,
    name: one.name,
    altitude: one.altitude,
    kind: isShip(one) ? (one.vessel.surface ? 'seaShip' : 'airship') : 'creature',
    token: tokenOf[one.id]!,
    acting: acting.includes(one.id),
    on: isShip(one) ? null : bearer(battle, one, ids),
    path: paths.get(one.id) ?? null,
  }));
}
