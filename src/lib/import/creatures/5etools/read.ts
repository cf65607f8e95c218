/** A 5etools monster gives all its fields, or is a `_copy` of another and gives what differs. */
import type { LibraryCreature, Remark } from '$lib/creatures/library-creature';
import { natureOf } from '$lib/creatures/nature';
import { fail, ok, type Result } from '$lib/core/result';
import type { Block, Found, Tool } from '../block';
import { quote } from '../remarked';
import { at, hasAny, isRecord, items, text } from '../values';
import { overlay } from './fields';
import { lairFinder } from './lairs';
import { modify, stepsOf } from './mods';
import { bookOf, cited, identity } from './names';
import { originalFinder, type Monster } from './originals';
import { templateFinder } from './templates';
import { textOf } from './text';
import { inherited, modifyText, ownFields } from './text-mods';

/** A copy of a djinni or of a young dragon is still one, under a name of its own. */
function nature(monster: unknown, { type, age, ignoresWind }: Block): Block {
  const own = natureOf(text(at(monster, 'name')), type);
  return {
    age: hasAny(monster, 'dragonAge') ? age : (own.age ?? age),
    ignoresWind: own.ignoresWind || (ignoresWind ?? false),
  };
}

function unrunRemark(field: string): Remark {
  const where = field ? ` to its ${quote(field)}` : '';
  const why = 'Aloft cannot make it, or does not find in the original what it changes';
  return { kind: 'unread', stat: null, text: `A change${where} is left out: ${why}.` };
}

/** Reads each monster once, after the one that it copies. */
function reader(
  found: Found,
  library: readonly LibraryCreature[],
): (monster: unknown) => Result<Block> {
  const monsters = found.entries.filter(fiveETools.recognises);
  const byIdentity = new Map(monsters.map((monster) => [identity(monster), monster]));
  const [findOriginal, findTemplate] = [originalFinder(library), templateFinder(found.templates)];
  const done = new Map<unknown, Result<Monster>>();
  const findLair = lairFinder(found.lairs);

  /** 5etools' order: the templates' fields, its own fields, its own steps, the templates' steps. */
  function read(monster: unknown, original: Monster): Result<Monster> {
    const copy = at(monster, '_copy');
    let [block, steps] = [original.block, stepsOf(at(copy, '_mod'))];
    const beneath = { ...inherited(original.fields, copy) };
    for (const reference of items(at(copy, '_templates') ?? at(copy, '_trait'))) {
      const template = findTemplate(reference);
      if (!template.ok) return template;
      block = overlay(block, template.value.fields);
      Object.assign(beneath, ownFields(template.value.fields));
      steps = steps.concat(template.value.steps);
    }
    const whole = modify(overlay(block, monster), steps);
    const { fields, unrun } = modifyText({ ...beneath, ...ownFields(monster) }, steps);
    const said = new Set(whole.remarks?.map(({ text }) => text));
    const added = [...new Set(unrun)].map(unrunRemark).filter(({ text }) => !said.has(text));
    const remarks = [...(whole.remarks ?? []), ...added];
    const own = { ...nature(monster, whole), book: bookOf(monster), remarks };
    return ok({ block: { ...whole, ...own }, fields });
  }

  /** Follows the copies into `chain`, and gives what lies beneath the last of them. */
  function descend(start: unknown, chain: Set<unknown>): Result<Monster> {
    for (let monster = start; !chain.has(monster);) {
      const known = done.get(monster);
      if (known) return known;
      chain.add(monster);
      const copy = at(monster, '_copy');
      if (!isRecord(copy)) return ok({ block: {}, fields: {} });

      monster = byIdentity.get(identity(copy));
      if (monster) continue;
      const original = findOriginal(copy);
      if (original) return ok(original);
      return fail(`It is a copy of ${cited(copy)}, which is not here. Open both files together.`);
    }
    return fail('It is a copy of a copy of itself.');
  }

  return (start) => {
    const chain = new Set<unknown>();
    let last = descend(start, chain);
    for (const monster of [...chain].reverse()) {
      if (last.ok) last = read(monster, last.value);
      done.set(monster, last);
    }
    if (!last.ok) return last;
    const { block, fields } = last.value;
    return ok({
      ...block,
      text: textOf(fields, findLair(fields.legendaryGroup) ?? fields.lairActions),
    });
  };
}

/** Its fields have everyday names, so it is known by its letters for sizes. */
const hasSizeCode = (entry: unknown): boolean =>
  text(items(at(entry, 'size'))[0]).length === 1 &&
  (Array.isArray(at(entry, 'size')) || hasAny(entry, 'source'));

export const fiveETools: Tool = {
  name: '5etools',
  recognises: (entry) => hasAny(entry, '_copy') || hasSizeCode(entry),
  reader,
};
