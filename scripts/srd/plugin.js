import { srdMonsters } from './monsters.js';
import { srdSpells } from './spells.js';

/** @typedef {import('./monsters.js').Monster} Monster */

/**
 * @param {Monster} monster
 * @param {string} kind
 * @returns {[name: string, bonus: number][]}
 */
const bonuses = ({ proficiencies }, kind) =>
  proficiencies
    .filter(({ name }) => name.startsWith(`${kind}: `))
    .map(({ name, value }) => [name.slice(kind.length + 2), value]);

/** @param {Monster} monster */
function toRow(monster) {
  const skills = Object.fromEntries(bonuses(monster, 'Skill'));
  return [
    monster.name,
    monster.size.toLowerCase(),
    parseInt(String(monster.speed.walk ?? 0)),
    parseInt(String(monster.speed.fly ?? 0)),
    monster.speed.hover ?? false,
    [
      monster.strength,
      monster.dexterity,
      monster.constitution,
      monster.intelligence,
      monster.wisdom,
      monster.charisma,
    ],
    monster.armor_class,
    monster.hit_points,
    monster.condition_immunities.map(({ name }) => name.toLowerCase()),
    monster.challenge_rating,
    skills.Athletics ?? null,
    skills.Acrobatics ?? null,
  ];
}

/** @param {object} named */
const listed = (named) =>
  Object.entries(named)
    .map(([name, value]) => `${name.replace('_p', ' P')} ${value}`)
    .join(', ');

/** @param {Monster} monster */
function otherSpeeds({ speed: { walk, fly, hover, ...others }, other_speeds: forms = [] }) {
  const inForms = forms.map(
    ({ form, speed }) => `${listed(speed)} in ${form.replace('hyrid', 'hybrid')} form`,
  );
  return [listed(others), ...inForms].filter(Boolean).join('; ');
}

/** @param {Monster} monster */
function hitDice({ hit_dice: dice, constitution }) {
  const bonus = parseInt(dice) * Math.floor((constitution - 10) / 2);
  return bonus ? `${dice} ${bonus < 0 ? '−' : '+'} ${Math.abs(bonus)}` : dice;
}

/** Plain types are listed with commas, and those with a limit after a semicolon. */
const damageLine = (/** @type {string[]} */ all) =>
  [all.filter((one) => !one.includes(' ')).join(', '), ...all.filter((one) => one.includes(' '))]
    .filter(Boolean)
    .join('; ');

/** @param {import('./monsters.js').Entry[]} entries */
const features = (entries = []) => entries.map(({ name, desc }) => ({ name, text: desc }));

/** @param {Monster} monster */
function toText(monster) {
  const { type, subtype, alignment } = monster;
  const text = {
    type: `${type}${subtype ? ` (${subtype})` : ''}, ${alignment}`,
    armor: monster.armor ?? '',
    hitDice: hitDice(monster),
    speeds: otherSpeeds(monster),
    skills: bonuses(monster, 'Skill')
      .map(([name, bonus]) => `${name} +${bonus}`)
      .join(', '),
    vulnerabilities: damageLine(monster.damage_vulnerabilities),
    resistances: damageLine(monster.damage_resistances),
    damageImmunities: damageLine(monster.damage_immunities),
    senses: listed(monster.senses),
    languages: monster.languages,
    traits: features(monster.special_abilities),
    actions: features(monster.actions),
    reactions: features(monster.reactions),
    legendaryActions: features(monster.legendary_actions),
  };
  const saves = bonuses(monster, 'Saving Throw').map(([name, bonus]) => [
    name.toLowerCase(),
    bonus,
  ]);
  return {
    ...Object.fromEntries(Object.entries(text).filter(([, { length }]) => length > 0)),
    saves: Object.fromEntries(saves),
    challenge: monster.challenge_rating,
  };
}

/** @type {Record<string, (monsters: Monster[]) => unknown>} */
const MODULES = {
  'virtual:srd-rows': (monsters) => monsters.map(toRow),
  'virtual:srd-texts': (monsters) =>
    Object.fromEntries(monsters.map((monster) => [monster.name, toText(monster)])),
  'virtual:srd-spells': srdSpells,
};

/**
 * A Vite plugin that serves the SRD's creatures as three modules, whose shapes are in
 * creatures/srd-modules.d.ts: a small one of numbers, a large one of text, and their spells.
 * @returns {import('vite').Plugin}
 */
export function srd() {
  return {
    name: 'aloft:srd',
    resolveId: (id) => (Object.hasOwn(MODULES, id) ? `\0${id}` : null),
    load(id) {
      const make = id.startsWith('\0virtual:srd-') && MODULES[id.slice(1)];
      if (!make) return null;
      // A browser parses JSON faster than it does the same value written as a script.
      return `export default JSON.parse(${JSON.stringify(JSON.stringify(make(srdMonsters())))});`;
    },
  };
}
