import type { Change } from '$lib/battle/changes';

/** A stored shape: an entity of a battle, or a row of one of the tables. */
export type Shape = Change['kind'] | 'battles' | 'log' | 'creatures' | 'vessels';

/** A pure function for each shape that a version changes, from the old shape to the new. */
export type Upgrade = { [Name in Shape]?: (old: never) => unknown };

/** The first takes format 1 to format 2, and so on. docs/backups.md says how to add one. */
export const UPGRADES: readonly Upgrade[] = [];
