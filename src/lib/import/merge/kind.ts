export interface Item {
  id: string;
  name: string;
}

/** What comes from another tool has no id. */
export type Incoming<T extends Item> = Omit<T, 'id'> & { id?: string; name: string };

/** All that comparing needs to know of creatures, or of vessels. */
export interface ItemKind<T extends Item> {
  /** Text that is equal for two items with the same numbers. */
  numbers(item: Incoming<T>): string;
  /** The same for its stat block. It is empty for an item that has only numbers. */
  words?(item: Incoming<T>): string;
  /** Those of mine that the file adds to without changing anything, as they then are. */
  fillIn?(library: readonly T[], incoming: readonly Incoming<T>[]): T[];
  /** The name that it had in its file, if the user has changed it since. */
  fileName?(item: T): string | undefined;
  /** Mine with the file's values, or mine itself if the file has nothing to change. */
  update(mine: T, theirs: Incoming<T>): T;
  /** Whether a careless choice would cost the user most here. Those are listed first. */
  isPrecious?(item: T): boolean;
  /** The file's version as it is stored when the user keeps both. */
  beside?(theirs: T): T;
}
