import type { Subsystem } from '$lib/rules/ships/subsystems';
import type { Battle, Scene } from './battle';
import type { Ship } from './ships/ship';
import type { Flyer } from './sky/flyer';

export const inOrder = <T extends { order: number }>(entities: Record<string, T>): T[] =>
  Object.values(entities).sort((a, b) => a.order - b.order);

export const nextOrder = (entities: readonly { order: number }[]): number =>
  entities.reduce((most, { order }) => Math.max(most, order), 0) + 1;

export const combatants = ({ ships, flyers }: Battle): (Ship | Flyer)[] => [
  ...Object.values(ships),
  ...Object.values(flyers),
];

export const combatant = ({ ships, flyers }: Battle, id: string): Ship | Flyer | undefined =>
  ships[id] ?? flyers[id];

export const isShip = (someone: Ship | Flyer): someone is Ship => 'vessel' in someone;

/** Whether this is its turn, alone or with its crowd. */
export const isActing = ({ turn }: Scene, id: string): boolean =>
  turn?.of === id || (turn?.with?.includes(id) ?? false);

/** Where a new flyer starts: beside the last one added that is up in the air, ship or flyer. */
export const usualAltitude = ({ ships, flyers }: Battle): number =>
  inOrder({ ...ships, ...flyers }).findLast(({ altitude }) => altitude > 0)?.altitude ?? 0;

/** Highest initiative first, then those without one, in the order that they were added. */
export function turnOrder(battle: Battle): (Ship | Flyer)[] {
  const rank = ({ initiative }: Ship | Flyer): number => initiative ?? Number.MIN_SAFE_INTEGER;
  return combatants(battle).sort((a, b) => rank(b) - rank(a) || a.order - b.order);
}

/** A note is about a combatant, or about what was hit in one of a ship's subsystems. */
export const noteKey = (id: string, system: Subsystem | null = null): string =>
  system ? `${id}:${system}` : id;

/** Attack bonus and gun range are remembered for each class of vessel. */
export type Call = 'descent-rate' | 'descent-length' | 'hazard-length';
export const callKey = (call: 'attack' | 'range', { vessel }: Ship): string =>
  `${call}:${vessel.name}`;
