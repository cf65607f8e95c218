/** The lines at the head of a stat block, as the SRD prints them. */
import { ABILITIES, type Ability } from '$lib/rules/abilities';
import { capital, signed } from '$lib/core/words';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import { isRecord, items, lower, number, plainKey, text, unwrap } from '../values';
import { MISSING, prose } from './prose';

export const joined = (parts: unknown[], joint = ', '): string =>
  parts.map(text).filter(Boolean).join(joint);

export const unbracketed = (value: unknown): string => prose(value).replace(/^\((.*)\)$/, '$1');

/** "fiend (devil), lawful evil" */
export function typeLine(type: unknown, tags: unknown, alignment: unknown): string {
  const kind = joined([lower(type), text(tags) && `(${lower(tags)})`], ' ');
  return joined([kind, lower(alignment)]);
}

/** "17d10 + 85" */
export const hitDice = (formula: unknown): string =>
  unbracketed(formula).replace(/(?<=\d) ?([-+−]) ?(?=\d)/g, ' $1 ');

export const SKILLS: Record<string, Ability> = {
  Acrobatics: 'dex',
  'Animal Handling': 'wis',
  Arcana: 'int',
  Athletics: 'str',
  Deception: 'cha',
  History: 'int',
  Insight: 'wis',
  Intimidation: 'cha',
  Investigation: 'int',
  Medicine: 'wis',
  Nature: 'int',
  Perception: 'wis',
  Performance: 'cha',
  Persuasion: 'cha',
  Religion: 'int',
  'Sleight of Hand': 'dex',
  Stealth: 'dex',
  Survival: 'wis',
};
const SKILL_NAMES = new Map(Object.keys(SKILLS).map((name) => [plainKey(name), name]));

export type Bonuses = (readonly [name: unknown, bonus: unknown])[];

export const entriesOf = (record: unknown): [string, unknown][] =>
  Object.entries(isRecord(record) ? record : {});

/** "Perception +8, Stealth +4". A bonus that is given in words, such as "+2 plus PB", stays in them. */
export function skillsLine(bonuses: Bonuses): string {
  const skills = bonuses
    .filter(([name, bonus]) => text(name) && text(bonus))
    .map(([name, bonus]) => {
      const [skill, whole] = [SKILL_NAMES.get(plainKey(text(name))), number(bonus)];
      return `${skill ?? capital(text(name))} ${whole === null ? text(bonus) : signed(whole)}`;
    });
  return skills.sort().join(', ');
}

export const abilityNamed = (name: unknown): Ability | undefined =>
  ABILITIES.find((ability) => [ability, ABILITY_NAMES[ability]].includes(lower(name)));

export const savesOf = (bonuses: Bonuses): Partial<Record<Ability, unknown>> =>
  Object.fromEntries(bonuses.map(([name, bonus]) => [abilityNamed(name) ?? '', bonus]));

/** The limit that follows these three is theirs alone, whatever is listed before them. */
const PHYSICAL = /, (?=bludgeoning, piercing,? (?:and )?slashing (?:damage )?(?:from|that)\b)/i;

/** A semicolon sets off types that have a limit: "cold; piercing and slashing from magic weapons". */
export function damageLine(value: unknown): string {
  const parts = items(value)
    .map((part) => prose(unwrap(part, 'name', 'key', 'index')))
    .filter(Boolean);
  const isBare = (part = ''): boolean => !part.includes(' ');
  // Some tools cut a line at every comma, and it is put together again as it was.
  const wasCut = parts.some((part) => /^(and|or) /i.test(part));
  return parts
    .map((part, at) => {
      const joint = wasCut || (isBare(part) && isBare(parts[at - 1])) ? ', ' : '; ';
      return (at > 0 ? joint : '') + (isBare(part) ? lower(part).replace(/\.$/, '') : part);
    })
    .join('')
    .replace(PHYSICAL, '; ');
}

export const SENSES = ['blindsight', 'darkvision', 'tremorsense', 'truesight'];

export const sensesLine = (senses: unknown[], passive: unknown): string =>
  joined([...senses, text(passive) && `passive Perception ${text(passive)}`]);

/** "+7", or the mark of a bonus that is missing. */
export const bonusText = (bonus: number | null): string =>
  bonus === null ? `+${MISSING}` : signed(bonus).replace('−', '-');
