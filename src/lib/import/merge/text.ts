/** A stat block's text, merged part by part from the user's, a file's, and the file's last. */
import {
  blankText,
  LINES,
  SECTIONS,
  type BlockText,
  type Feature,
} from '$lib/creatures/block-text';
import { ABILITIES } from '$lib/rules/abilities';
import { marker, nameKey } from './marks';

export const NUMBERS = ['initiative', 'challenge', 'legendaryUses'] as const;

/** Features by their names. Two of one name are told apart by their order. */
export function byName(features: readonly Feature[]): Map<string, Feature> {
  const counts = new Map<string, number>();
  return new Map(
    features.map((feature) => {
      const name = nameKey(feature.name);
      counts.set(name, (counts.get(name) ?? 0) + 1);
      return [`${name}\n${counts.get(name)}`, feature];
    }),
  );
}

export const sameFeature = (a?: Feature, b?: Feature): boolean =>
  a?.name === b?.name && a?.text === b?.text;

interface Versions<T> {
  mine: T;
  /** As a file last gave it. */
  given: T;
  theirs: T;
}

/** A feature that the user and the file have each changed is there twice, with the file's marked. */
function mergeFeatures(all: Versions<Feature[]>, isBackup: boolean): Feature[] {
  const [mine, given, theirs] = [byName(all.mine), byName(all.given), byName(all.theirs)];
  const isEdited = (key: string): boolean => !sameFeature(mine.get(key), given.get(key));
  const mark = marker(all.mine.map(({ name }) => name));

  const merged = [...theirs].flatMap(([key, feature]) => {
    const own = mine.get(key);
    if (isBackup || !isEdited(key) || sameFeature(own, feature)) return feature;
    if (sameFeature(given.get(key), feature)) return own ?? [];
    return own ? [own, { ...feature, name: mark(feature.name) }] : feature;
  });
  const added = [...mine].filter(([key]) => !theirs.has(key) && isEdited(key));
  const result = [...merged, ...added.map(([, feature]) => feature)];
  // The user's order stands unless there is something new to put in it.
  const now = byName(result);
  const same = now.size === mine.size && [...now].every(([k, f]) => sameFeature(f, mine.get(k)));
  return same ? all.mine : result;
}

/**
 * The file's text, with what the user has changed. A backup is the user's own work too, so it takes
 * the place of their changes, and only what they have added stays.
 */
export function mergeText(versions: Versions<BlockText | undefined>, isBackup: boolean): BlockText {
  const { mine = blankText(), given = blankText(), theirs = blankText() } = versions;

  function merge<T, Key extends keyof T>(part: (text: BlockText) => T, keys: readonly Key[]) {
    const values = keys.map((key) => {
      const [own, before, after] = [mine, given, theirs].map((text) => part(text)[key]);
      const hasNoNews = (after ?? '') === '' || (after === before && !isBackup);
      return [key, own !== before && hasNoNews ? own : after];
    });
    return Object.fromEntries(values.filter(([, value]) => value !== undefined)) as Pick<T, Key>;
  }

  const merged = {
    ...blankText(),
    ...merge((text: BlockText) => text, [...LINES, ...NUMBERS]),
    saves: merge(({ saves }: BlockText) => saves, ABILITIES),
  };
  for (const section of SECTIONS) {
    const all = { mine: mine[section], given: given[section], theirs: theirs[section] };
    merged[section] = mergeFeatures(all, isBackup);
  }
  return merged;
}
