/** AC, which Foundry never saves. Up to dnd5e 5 an actor has one formula, and from 6 the best of several. */
import { assumed, quote, type MaybeRemarked } from '../remarked';
import { at, flag, hasAny, isRecord, items, lower, number, text } from '../values';
import { beyondUs, type Actor } from './actor';
import { itemsOf, system } from './documents';
import { itemChanges, lacksAttunement } from './effects';
import { unknown } from './formula';

interface Formula {
  formula: unknown;
  /** From dnd5e 6, whether it needs armor or a shield to be worn, or not to be. */
  armored?: unknown;
  shielded?: unknown;
}

const UNARMORED = 10;
const WORN = '@attributes.ac.armor + @attributes.ac.dex';
const DEX = '@abilities.dex.mod';

const FORMULAS = new Map<string, Formula>([
  ['default', { formula: WORN }],
  ['armored', { formula: WORN, armored: true }],
  ['unarmored', { formula: `10 + ${DEX}`, armored: false }],
  ['natural', { formula: '@attributes.ac.flat' }],
  ['mage', { formula: `13 + ${DEX}`, armored: false }],
  ['draconic', { formula: `13 + ${DEX}`, armored: false }],
  ['unarmoredbarb', { formula: `10 + ${DEX} + @abilities.con.mod`, armored: false }],
  ['unarmoredbard', { formula: `10 + ${DEX} + @abilities.cha.mod`, armored: false }],
  [
    'unarmoredmonk',
    { formula: `10 + ${DEX} + @abilities.wis.mod`, armored: false, shielded: false },
  ],
]);

const kindOf = (item: unknown): string =>
  lower(system(item, 'type.value') ?? system(item, 'armor.type'));

const worn = (actor: Actor, ...kinds: string[]): unknown =>
  itemsOf(actor.saved, 'equipment').find(
    (item) => flag(system(item, 'equipped')) && kinds.includes(kindOf(item)),
  );
const armorOf = (actor: Actor): unknown => worn(actor, 'light', 'medium', 'heavy', 'natural');

export function armorWords(actor: Actor): string {
  const isNatural = lower(system(actor.saved, 'attributes.ac.calc')) === 'natural';
  const body = isNatural ? 'natural armor' : lower(at(armorOf(actor), 'name'));
  return [body, lower(at(worn(actor, 'shield'), 'name'))].filter(Boolean).join(', ');
}

function enchanted(actor: Actor, item: unknown, path: string): number | null {
  const changes = itemChanges(item).filter((change) => change.path === path.toLowerCase());
  return actor.applied(actor.workOut(system(item, path)), changes);
}

function protection(actor: Actor, item: unknown): number | null {
  const value = enchanted(actor, item, 'armor.value');
  const magic = lacksAttunement(item) ? 0 : enchanted(actor, item, 'armor.magicalBonus');
  return value === null ? null : value + (magic ?? 0);
}

/** What a formula gives, before any shield and bonus. */
function base(actor: Actor, formula: unknown): number {
  const armor = armorOf(actor);
  const plain = (): number =>
    protection(actor, armor) ?? actor.applied(UNARMORED, actor.changesTo('attributes.ac.armor'))!;
  const dex = (): number =>
    kindOf(armor) === 'heavy'
      ? 0
      : Math.min(
          actor.needed('abilities.dex.mod'),
          enchanted(actor, armor, 'armor.dex') ?? Infinity,
        );
  const local = new Map([
    ['attributes.ac.armor', plain],
    ['attributes.ac.dex', dex],
    ['attributes.ac.clamped.dex', dex],
  ]);
  return actor.workOut(formula, local) ?? unknown('its formula is blank');
}

function total(actor: Actor, formulas: Formula[]): number {
  const best = formulas.reduce((most, { formula }) => Math.max(most, base(actor, formula)), 0);
  const shield = protection(actor, worn(actor, 'shield')) ?? actor.number('attributes.ac.shield');
  const sum = best + (shield ?? 0) + (actor.number('attributes.ac.bonus') ?? 0);
  return Math.floor(Math.max(sum, actor.number('attributes.ac.min') ?? 0));
}

/** Those of dnd5e 6's formulas that suit what the actor wears. */
function suitable(actor: Actor, ac: unknown, chosen: Formula | undefined): Formula[] {
  const names = actor.words(
    'attributes.ac.calcs',
    items(at(ac, 'calcs') ?? ['unarmored', 'armored']),
  );
  const named = names.map(
    (name) => FORMULAS.get(name) ?? unknown(`only Foundry knows its formula, ${quote(name)}`),
  );
  const added = actor
    .changesTo('attributes.ac.formulas')
    .map((change) => (change.mode === 'add' ? change.value : beyondUs(change)));
  const own = [...items(at(ac, 'formulas')), ...added]
    .map((one) => (isRecord(one) ? (one as unknown as Formula) : { formula: one }))
    .filter(({ formula }) => text(formula));
  const suits = (needs: unknown, item: unknown): boolean =>
    typeof needs !== 'boolean' || needs === Boolean(item);
  const all = [...named, ...own, ...(chosen ? [chosen] : [])].filter(
    ({ armored, shielded }) =>
      suits(armored, armorOf(actor)) && suits(shielded, worn(actor, 'shield')),
  );
  return all.length > 0 ? all : [FORMULAS.get('natural')!];
}

export function armorClass(actor: Actor): MaybeRemarked<number | null> {
  const ac = system(actor.saved, 'attributes.ac');
  if (!isRecord(ac)) return number(ac);
  const override = actor.number('attributes.ac.override');
  if (override !== null) return override;

  const calc = actor.word('attributes.ac.calc');
  const several = hasAny(ac, 'calcs', 'formulas', 'override');
  if (calc === 'flat' || (!calc && !several)) {
    return actor.number('attributes.ac.flat') ?? actor.number('attributes.ac.value');
  }
  // Foundry itself writes over these two, but modules give them a meaning.
  ['value', 'base'].flatMap((key) => actor.changesTo(`attributes.ac.${key}`)).forEach(beyondUs);

  const chosen =
    calc === 'custom' ? { formula: actor.word('attributes.ac.formula') } : FORMULAS.get(calc);
  if (calc && !chosen) {
    const why = `its formula, ${quote(calc)}, is not one of Foundry’s own`;
    return assumed(
      actor.number('attributes.ac.flat') ?? unknown(why),
      `${why}, so the flat AC stands`,
    );
  }
  return total(actor, several ? suitable(actor, ac, chosen) : [chosen!]);
}
