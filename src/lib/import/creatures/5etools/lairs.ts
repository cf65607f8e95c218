/** 5etools keeps lair actions apart, in a "legendary group" that several monsters may name. */
import { at, isRecord } from '../values';
import { changeList } from './list-steps';
import { stepsOf } from './mods';
import { identity } from './names';

const LONGEST_CHAIN = 10;

export function lairFinder(groups: unknown[]): (reference: unknown) => unknown {
  const byIdentity = new Map(groups.map((group) => [identity(group), group]));

  return function find(reference: unknown, depth = 0): unknown {
    if (!isRecord(reference) || depth > LONGEST_CHAIN) return undefined;
    const group = byIdentity.get(identity(reference));
    const copy = at(group, '_copy');
    return stepsOf(at(copy, '_mod'))
      .filter(({ path }) => path[0] === 'lairActions')
      .reduce(
        (actions, { mode, details }) => changeList(actions, mode, details),
        at(group, 'lairActions') ?? find(copy, depth + 1),
      );
  };
}
