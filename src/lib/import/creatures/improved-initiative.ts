import type { Feature } from '$lib/creatures/block-text';
import { abilityModifier } from '$lib/rules/abilities';
import { SIZES } from '$lib/rules/sizes';
import { ok } from '$lib/core/result';
import type { Block, Tool } from './block';
import { immunities } from './immunities';
import { sizeIn } from './sizes';
import { otherSpeeds, speeds } from './speeds';
import type { Draft } from './text/draft';
import { limited } from './text/limits';
import {
  damageLine,
  hitDice,
  joined,
  savesOf,
  skillsLine,
  unbracketed,
  type Bonuses,
} from './text/lines';
import { prose } from './text/prose';
import {
  abilities,
  at,
  hasAny,
  isRecord,
  items,
  lower,
  number,
  proficiency,
  skills,
  stated,
  text,
  unwrap,
} from './values';

const EXPORTED = /^(ImprovedInitiative\.)?(Creatures|PlayerCharacters|PersistentCharacters)\../i;

/** Old exports hold each entry as JSON text. One that is broken is reported under its key. */
function parseEntry(key: string, value: unknown): unknown {
  try {
    return typeof value === 'string' ? JSON.parse(value) : value;
  } catch {
    return { name: key };
  }
}

/** The creatures and characters of an export, which also holds spells, encounters and settings. */
export const exportedEntries = (json: unknown): unknown[] =>
  Object.entries(isRecord(json) ? json : {})
    .filter(([key]) => EXPORTED.test(key))
    .map(([key, value]) => parseEntry(key, value));

/** A saved character holds its stat block inside it. */
const statBlock = (entry: unknown): unknown => at(entry, 'StatBlock') ?? entry;

const isCharacter = (block: unknown): boolean => lower(at(block, 'Player')) === 'player';

const SIZE = `(?:${SIZES.join('|')})`;
const LEADING_SIZE = new RegExp(`^${SIZE}(?: or ${SIZE})?(?:-sized?)?\\b,? ?`, 'i');

/** Its modifier is what is added to that of Dexterity. */
function initiative(block: unknown): unknown {
  const [given, { dex }] = [at(block, 'InitiativeModifier'), abilities(at(block, 'Abilities'))];
  const extra = number(given);
  if (extra === null) return given;
  return dex === null ? null : abilityModifier(dex) + extra;
}

function textOf(block: unknown): Draft {
  const all = (key: string): unknown[] => items(at(block, key));
  const bonuses = (key: string): Bonuses =>
    all(key).map((each) => [at(each, 'Name'), at(each, 'Modifier')]);
  const features = (key: string, mark = ''): Feature[] =>
    all(key).map((each) => ({
      name: limited(prose(at(each, 'Name')), unbracketed(at(each, 'Usage')), mark),
      text: prose(at(each, 'Content')),
    }));
  return {
    type: text(at(block, 'Type')).replace(LEADING_SIZE, ''),
    armor: unbracketed(at(block, 'AC', 'Notes')),
    hitDice: hitDice(at(block, 'HP', 'Notes')),
    speeds: otherSpeeds(at(block, 'Speed')),
    saves: savesOf(bonuses('Saves')),
    skills: skillsLine(bonuses('Skills')),
    vulnerabilities: damageLine(all('DamageVulnerabilities')),
    resistances: damageLine(all('DamageResistances')),
    damageImmunities: damageLine(all('DamageImmunities')),
    senses: joined(all('Senses')),
    languages: joined(all('Languages')),
    initiative: initiative(block),
    // A character's level is kept in the same field.
    challenge: isCharacter(block) ? null : at(block, 'Challenge'),
    traits: features('Traits'),
    actions: features('Actions'),
    bonusActions: features('BonusActions'),
    reactions: features('Reactions'),
    legendaryActions: [...features('LegendaryActions'), ...features('MythicActions', 'Mythic')],
  };
}

function read(block: unknown): Block {
  const trained = items(at(block, 'Skills'));
  const named = (skill: string): unknown =>
    trained.find((each) => lower(at(each, 'Name')) === skill);
  return {
    size: text(at(block, 'Size')) || sizeIn(text(at(block, 'Type'))),
    type: text(at(block, 'Type')),
    party: isCharacter(block),
    ...speeds(at(block, 'Speed')),
    abilities: abilities(at(block, 'Abilities')),
    ac: stated(unwrap(at(block, 'AC'), 'Value')),
    hp: stated(unwrap(at(block, 'HP'), 'Value')),
    immunities: immunities(at(block, 'ConditionImmunities')),
    proficiency: proficiency(at(block, 'Challenge')),
    ...skills((skill) => at(named(skill), 'Modifier')),
    text: textOf(block),
  };
}

export const improvedInitiative: Tool = {
  name: 'Improved Initiative',
  recognises(entry) {
    const block = statBlock(entry);
    return (
      hasAny(block, 'InitiativeModifier') ||
      (hasAny(at(block, 'HP'), 'Value') && hasAny(block, 'Abilities', 'Player'))
    );
  },
  reader: () => (entry) => ok(read(statBlock(entry))),
};
