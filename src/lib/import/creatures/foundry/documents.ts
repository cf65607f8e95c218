/** Finding things in an actor or an item as it was saved. */
import { at, isRecord, items, lower, unwrap } from '../values';

/** The value at a path such as "attributes.hp.max". `system` was called `data` before Foundry 10. */
export const system = (document: unknown, path = ''): unknown =>
  at(unwrap(document, 'system', 'data'), ...path.split('.').filter(Boolean));

export const itemsOf = (actor: unknown, ...types: string[]): unknown[] =>
  items(at(actor, 'items')).filter((item) => types.includes(lower(at(item, 'type'))));

export const species = (actor: unknown, path: string): unknown =>
  system(itemsOf(actor, 'race')[0], path);

/** What an item grants level by level. It is a list, or from dnd5e 5.3 a record by id. */
export function advancements(item: unknown, type: string): unknown[] {
  const all = system(item, 'advancement');
  return (isRecord(all) ? Object.values(all) : items(all)).filter(
    (one) => lower(at(one, 'type')) === lower(type),
  );
}

/** The name by which formulas refer to a class or a scale: its own, or else one from its title. */
export const identifier = (own: unknown, title: unknown): string =>
  lower(own) ||
  lower(title)
    .replace(/['’]/g, '')
    .replace(/[^a-z\d]+/g, '-');
