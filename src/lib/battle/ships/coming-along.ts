/** What goes with some ships into a new battle. */
import { list } from '$lib/core/words';
import type { Battle } from '../battle';
import { asAdded } from '../lookup';
import type { Creature } from '../sky/creature';
import { carrierOf } from '../sky/groups';
import type { Lashing, Ship } from './ship';

export interface Company {
  ships: Ship[];
  /** Those on their decks, with their riders and passengers. */
  aboard: Creature[];
  lashings: Lashing[];
  /** Lashings to ships that stay behind. */
  cut: Lashing[];
}

export function comingAlong(battle: Battle, ships: readonly string[]): Company {
  const comes = (id: string): boolean => ships.includes(id);
  const lashings = Object.values(battle.lashings).filter((lashing) => lashing.ships.some(comes));
  return {
    ships: asAdded(battle.ships).filter(({ id }) => comes(id)),
    aboard: asAdded(battle.creatures).filter((creature) => {
      const { on } = carrierOf(battle, creature);
      return on?.kind === 'deck' && comes(on.id);
    }),
    lashings: lashings.filter((lashing) => lashing.ships.every(comes)),
    cut: lashings.filter((lashing) => !lashing.ships.every(comes)),
  };
}

export function describeCompany(battle: Battle, { aboard, lashings, cut }: Company): string[] {
  const pair = ({ ships }: Lashing): string =>
    list(asAdded(battle.ships).flatMap(({ id, name }) => (ships.includes(id) ? name : [])));
  return [
    ...(aboard.length ? [`Aboard, and coming too: ${list(aboard.map(({ name }) => name))}.`] : []),
    ...lashings.map((lashing) => `${pair(lashing)} stay lashed.`),
    ...cut.map((lashing) => `${pair(lashing)} are cut loose, unless both come.`),
  ];
}
