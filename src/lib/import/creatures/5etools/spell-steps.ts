/** The steps of a `_mod` that change the spells of a monster's first way of casting them. */
import { entriesOf } from '../text/lines';
import { at, isRecord, items, lower, unwrap } from '../values';
import { UNLIMITED, USES, words } from './entries';

type Change = (old: unknown[], given: unknown[]) => unknown[];

const nameOf = (spell: unknown): string => lower(words(unwrap(spell, 'entry')));

export const SPELL_STEPS = new Map<string, Change>([
  ['addspells', (old, given) => [...old, ...given]],
  ['removespells', (old, given) => old.filter((one) => !given.map(nameOf).includes(nameOf(one)))],
  [
    'replacespells',
    (old, given) =>
      old.flatMap((one) => {
        const swap = given.find((each) => nameOf(at(each, 'replace')) === nameOf(one));
        return swap ? items(at(swap, 'with')) : [one];
      }),
  ],
]);

/** Gives `null` if its spells are not in lists, as those of a creature in the library are not. */
export function changeSpells(all: unknown, change: Change, step: unknown): unknown[] | null {
  const [first, ...others] = items(all);
  if (!isRecord(first) || first.isProse) return null;
  const casting = { ...first };
  const list = (old: unknown, given: unknown): unknown[] => change(items(old), items(given));
  function byKey(key: string, merge: (old: unknown, given: unknown) => unknown): void {
    const changed = entriesOf(at(step, key)).map(([n, given]) => [
      n,
      merge(at(first, key, n), given),
    ]);
    casting[key] = { ...(casting[key] as object), ...(Object.fromEntries(changed) as object) };
  }

  for (const key of Object.keys(UNLIMITED)) casting[key] = list(casting[key], at(step, key));
  for (const key of [...Object.keys(USES), 'recharge']) byKey(key, list);
  byKey('spells', (old, given) => ({
    ...(old as object),
    ...(isRecord(given) && given),
    spells: list(at(old, 'spells'), unwrap(given, 'spells')),
  }));
  return [casting, ...others];
}
