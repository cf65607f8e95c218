import { dequal } from 'dequal/lite';
import { KINDS, type Battle, type Kind } from './battle';

/** A whole entity before and after; `null` where it did not exist. The scene has no key. */
export interface Change {
  kind: Kind | 'scene';
  key: string;
  before: unknown;
  after: unknown;
}

export function diff(from: Battle, to: Battle): Change[] {
  const changes: Change[] = [];
  const compare = (
    kind: Change['kind'],
    key: string,
    before: unknown = null,
    after: unknown = null,
  ): void => {
    if (!dequal(before, after)) changes.push({ kind, key, before, after });
  };
  compare('scene', '', from.scene, to.scene);
  for (const kind of KINDS) {
    for (const key of Object.keys({ ...from[kind], ...to[kind] })) {
      compare(kind, key, from[kind][key], to[kind][key]);
    }
  }
  return changes;
}

export const reverse = (changes: readonly Change[]): Change[] =>
  changes.map((change) => ({ ...change, before: change.after, after: change.before }));

/** Whatever does not change keeps its identity, so a screen redraws only the rest. */
export function apply(battle: Battle, changes: readonly Change[]): Battle {
  const next: Record<string, unknown> = { ...battle };
  for (const { kind, key, after } of changes) {
    if (kind === 'scene') {
      next.scene = after;
      continue;
    }
    if (next[kind] === battle[kind]) next[kind] = { ...battle[kind] };
    const entities = next[kind] as Record<string, unknown>;
    if (after === null) delete entities[key];
    else entities[key] = after;
  }
  return next as Battle;
}
