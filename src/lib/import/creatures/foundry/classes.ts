/** What an actor has from its classes. */
import { at, isRecord, items, lower, number } from '../values';
import { advancements, identifier, itemsOf, system } from './documents';

export const levelsOf = (item: unknown): number => number(system(item, 'levels')) ?? 0;
const identifierOf = (item: unknown): string =>
  identifier(system(item, 'identifier'), at(item, 'name'));

export function levelsIn(actor: unknown, name: string): number | null {
  const found = itemsOf(actor, 'class').find((item) => identifierOf(item) === name);
  return found ? levelsOf(found) : null;
}

/** A column of a class's table, such as a monk's extra speed, at the level that it has reached. */
export function scaleAt(actor: unknown, level: number, owner: string, name: string): unknown {
  const item = items(at(actor, 'items')).find(
    (one) => identifierOf(one) === owner && advancements(one, 'ScaleValue').length > 0,
  );
  const column = advancements(item, 'ScaleValue').find(
    (one) =>
      identifier(at(one, 'configuration', 'identifier'), at(one, 'title') ?? at(one, 'name')) ===
      name,
  );
  const scale = at(column, 'configuration', 'scale');
  if (!isRecord(scale)) return undefined;
  const own = levelsIn(actor, lower(system(item, 'classIdentifier')) || owner) ?? level;
  const reached = Object.keys(scale).findLast((from) => Number(from) <= own);
  return reached ? scale[reached] : { value: 0 };
}
