/** Foundry saves what a number is worked out from, so AC and skills are worked out as it does. */
import { blankStats, type Stats } from '$lib/creatures/creature';
import { modifier } from '$lib/creatures/numbers';
import { fail, ok, type Result } from '$lib/rules/result';
import type { Block, Tool } from './block';
import { speeds, type Speeds } from './speeds';
import {
  abilities,
  at,
  conditions,
  flag,
  hasAny,
  items,
  lower,
  number,
  proficiency,
  skills,
  text,
  unwrap,
} from './values';

const UNARMORED_AC = 10;
const SKILLS = {
  athletics: { code: 'ath', ability: 'str' },
  acrobatics: { code: 'acr', ability: 'dex' },
} as const;

/** It was called `data` before Foundry 10. */
const system = (document: unknown, ...path: string[]): unknown =>
  at(unwrap(document, 'system', 'data'), ...path);

const itemsOf = (actor: unknown, type: string): unknown[] =>
  items(at(actor, 'items')).filter((item) => lower(at(item, 'type')) === type);

const armorKind = (item: unknown): string =>
  lower(system(item, 'type', 'value') ?? system(item, 'armor', 'type'));

const worn = (actor: unknown, ...kinds: string[]): unknown =>
  itemsOf(actor, 'equipment').find(
    (item) => flag(system(item, 'equipped')) && kinds.includes(armorKind(item)),
  );

function armorValue(item: unknown): number | null {
  const value = number(system(item, 'armor', 'value'));
  return value === null ? null : value + (number(system(item, 'armor', 'magicalBonus')) ?? 0);
}

function equippedAc(actor: unknown, dex: number | null): number | null {
  const armor = worn(actor, 'light', 'medium', 'heavy', 'natural');
  const base = armor ? armorValue(armor) : UNARMORED_AC;
  if (armorKind(armor) === 'heavy') return base;
  if (base === null || dex === null) return null;
  return base + Math.min(dex, number(system(armor, 'armor', 'dex')) ?? dex);
}

function armorClass(actor: unknown, stats: Stats): number | null {
  const ac = system(actor, 'attributes', 'ac');
  const shielded = (base: number | null): number | null =>
    base === null ? null : base + (armorValue(worn(actor, 'shield')) ?? 0);
  switch (lower(at(ac, 'calc'))) {
    case '':
    case 'flat':
      return number(unwrap(ac, 'flat', 'value'));
    case 'natural':
      return shielded(number(at(ac, 'flat')));
    case 'default':
      return shielded(equippedAc(actor, modifier(stats, 'dex')));
    default:
      return null;
  }
}

function proficiencyOf(actor: unknown): number | null {
  const levels = itemsOf(actor, 'class').map((item) => number(system(item, 'levels')) ?? 0);
  const level = levels.reduce((a, b) => a + b, 0);
  return proficiency(system(actor, 'details', 'cr')) ?? proficiency(level || null);
}

function skillBonus(actor: unknown, stats: Stats, skill: keyof typeof SKILLS): number | null {
  const { code, ability } = SKILLS[skill];
  const training = number(system(actor, 'skills', code, 'value')) ?? 0;
  const extra = number(system(actor, 'skills', code, 'bonuses', 'check')) ?? 0;
  const [base, each] = [modifier(stats, ability), training && proficiencyOf(actor)];
  return base === null || each === null ? null : base + Math.floor(training * each) + extra;
}

/** A character leaves blank the speeds that come from its species. */
function movement(actor: unknown): Speeds {
  const own = speeds(system(actor, 'attributes', 'movement'));
  const born = speeds(system(itemsOf(actor, 'race')[0], 'movement'));
  return {
    walk: own.walk ?? born.walk,
    fly: own.fly || (born.fly ?? own.fly),
    hover: own.hover || born.hover,
  };
}

function read(actor: unknown): Result<Block> {
  const kind = lower(at(actor, 'type'));
  if (['vehicle', 'group', 'encounter'].includes(kind)) {
    return fail(`It is not a creature: Foundry has it as “${kind}”.`);
  }
  const stats = { ...blankStats(), abilities: abilities(system(actor, 'abilities')) };
  const immune = system(actor, 'traits', 'ci');
  return ok({
    size: text(system(actor, 'traits', 'size')),
    type: text(unwrap(system(actor, 'details', 'type'), 'value')),
    party: kind === 'character',
    ...movement(actor),
    abilities: stats.abilities,
    ac: armorClass(actor, stats),
    hp: number(system(actor, 'attributes', 'hp', 'max')),
    immunities: conditions([...items(at(immune, 'value')), at(immune, 'custom')]),
    proficiency: proficiencyOf(actor),
    ...skills((skill) => skillBonus(actor, stats, skill)),
  });
}

export const foundry: Tool = {
  name: 'Foundry',
  recognises: (entry) => hasAny(system(entry), 'abilities', 'attributes'),
  reader: () => read,
};
