import type { Incoming, Item, ItemKind } from './kind';
import { nameKey, shortened, unmarked } from './marks';

/** Finds the user's own version of an item in a file, without searching the library for each. */
export class Matcher<T extends Item> {
  readonly #byId = new Map<string, T>();
  /** By name and numbers, and then by words. Under no words is any item with those numbers. */
  readonly #byContent = new Map<string, Map<string, T>>();
  /** The items of each name, with the likeliest match last. */
  readonly #byName = new Map<string, T[]>();
  readonly #paired = new Set<T>();

  constructor(
    private readonly kind: ItemKind<T>,
    items: readonly T[],
  ) {
    for (const item of items) {
      this.#byId.set(item.id, item);
      if (unmarked(item.name) !== item.name) this.#note(unmarked(item.name), item);
      const fileName = kind.fileName?.(item);
      if (fileName) this.add(item, fileName);
    }
    for (const item of items) this.add(item);
  }

  #content(name: string, item: Incoming<T>): string {
    return `${nameKey(shortened(name))}\n${this.kind.numbers(item)}`;
  }

  #words(item: Incoming<T>): string {
    return this.kind.words?.(item) ?? '';
  }

  #note(name: string, item: T): void {
    const key = this.#content(name, item);
    const versions = this.#byContent.get(key) ?? new Map<string, T>();
    this.#byContent.set(key, versions.set('', item).set(this.#words(item), item));
  }

  add(item: T, name = item.name): void {
    this.#note(name, item);
    const namesakes = this.#byName.get(nameKey(name));
    if (namesakes) namesakes.push(item);
    else this.#byName.set(nameKey(name), [item]);
  }

  /** Remembers a file's item, so that the user is asked once if the file lists it twice. */
  noteSeen(theirs: Incoming<T>): void {
    this.#note(theirs.name, theirs as T);
  }

  withId({ id }: Incoming<T>): T | undefined {
    return id === undefined ? undefined : this.#byId.get(id);
  }

  equalTo(theirs: Incoming<T>): T | undefined {
    return this.#byContent.get(this.#content(theirs.name, theirs))?.get(this.#words(theirs));
  }

  pair(mine: T | undefined): void {
    if (mine) this.#paired.add(mine);
  }

  /** The user's item of the same name. Of several, it prefers the same numbers, and one not paired. */
  namesake(theirs: Incoming<T>): T | undefined {
    const alike = this.#byContent.get(this.#content(theirs.name, theirs))?.get('');
    if (alike && this.#byId.has(alike.id) && !this.#paired.has(alike)) return alike;
    const namesakes = this.#byName.get(nameKey(theirs.name)) ?? [];
    while (namesakes.length > 1 && this.#paired.has(namesakes.at(-1)!)) namesakes.pop();
    return namesakes.at(-1);
  }
}
