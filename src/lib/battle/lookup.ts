import type { Stats } from '$lib/creatures/stats';
import type { Subsystem } from '$lib/rules/ships/subsystems';
import type { Battle, Scene } from './battle';
import type { Ship } from './ships/ship';
import type { Creature } from './sky/creature';
import type { StatBlock } from './stat-block';

/** In the order in which they were added, which is not that of turns. */
export const asAdded = <T extends { order: number }>(entities: Record<string, T>): T[] =>
  Object.values(entities).sort((a, b) => a.order - b.order);

export const nextOrder = (entities: readonly { order: number }[]): number =>
  entities.reduce((most, { order }) => Math.max(most, order), 0) + 1;

export const combatants = ({ ships, creatures }: Battle): (Ship | Creature)[] => [
  ...Object.values(ships),
  ...Object.values(creatures),
];

export const combatant = ({ ships, creatures }: Battle, id: string): Ship | Creature | undefined =>
  ships[id] ?? creatures[id];

export const isShip = (someone: Ship | Creature): someone is Ship => 'vessel' in someone;

export const statBlockOf = ({ statBlocks }: Battle, creature: Creature): StatBlock =>
  statBlocks[creature.statBlock]!;

export const statsOf = (battle: Battle, creature: Creature): Stats =>
  statBlockOf(battle, creature).stats;

/** Those whose turn it is: one, a crowd, or a rider and its mount. On a lair's turn, nobody. */
export const actors = ({ turn }: Scene): string[] =>
  turn && !turn.lair ? [turn.of, ...turn.with] : [];

export const isActing = ({ turn }: Scene, id: string): boolean =>
  turn !== null && !turn.lair && (turn.of === id || turn.with.includes(id));

/** A note is about a combatant, or about what was hit in one of a ship's subsystems. */
export const noteKey = (id: string, system: Subsystem | null = null): string =>
  system ? `${id}:${system}` : id;

/** Attack bonus and gun range are remembered for each class of vessel, among the battle's `calls`. */
export const callKey = (call: 'attack' | 'range', { vessel }: Ship): string =>
  `${call}:${vessel.name}`;
