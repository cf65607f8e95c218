import type { Feature } from '$lib/creatures/block-text';
import { levelOf } from '$lib/creatures/spells/plain-spells';
import { ok } from '$lib/core/result';
import type { Block, Tool } from './block';
import { immunities } from './immunities';
import { speeds } from './speeds';
import type { Draft } from './text/draft';
import { AFTER_LONG_REST, AFTER_REST, limited, perDay, recharge } from './text/limits';
import {
  entriesOf,
  hitDice,
  joined,
  savesOf,
  sensesLine,
  skillsLine,
  type Bonuses,
} from './text/lines';
import { savesInFields, sections, sharedText, skillsInFields } from './text/shared-fields';
import { prose } from './text/prose';
import {
  abilities,
  at,
  code,
  hasAny,
  isRecord,
  items,
  lower,
  proficiency,
  skills,
  stated,
  text,
  unwrap,
} from './values';

/** Old copies name a proficiency directly, and the oldest have a field for each skill. */
function skillBonus(monster: unknown, skill: string): unknown {
  const trained = items(at(monster, 'proficiencies')).find((each) =>
    lower(unwrap(at(each, 'proficiency') ?? each, 'index', 'name')).endsWith(skill),
  );
  return at(trained, 'value') ?? at(monster, skill);
}

/** A shield is listed after the natural armor that it adds to. Spells and conditions are too. */
function usualAc(monster: unknown): unknown {
  const all = items(at(monster, 'armor_class'));
  return unwrap(all.findLast((one) => lower(at(one, 'type')) === 'armor') ?? all[0], 'value');
}

function armorWords(ac: unknown): string {
  const [kind, value] = [lower(at(ac, 'type')), text(at(ac, 'value'))];
  const names = joined(items(at(ac, kind)).map((one) => lower(at(one, 'name'))));
  if (kind === 'spell') return `${value} with ${names}`;
  if (kind === 'condition') return `${value} while ${names}`;
  return text(at(ac, 'desc')) || (kind === 'natural' ? 'natural armor' : names);
}

function limitOf(usage: unknown): string {
  const kind = code(at(usage, 'type'));
  if (kind === 'perday') return perDay(at(usage, 'times'), at(usage, 'times_in_lair'));
  if (kind === 'rechargeonroll') return recharge(at(usage, 'min_value'));
  if (kind !== 'rechargeafterrest') return '';
  return items(at(usage, 'rest_types')).map(lower).includes('short') ? AFTER_REST : AFTER_LONG_REST;
}

/** Its `level` is the one that it is cast at, which changes the damage of a spell that Aloft rolls. */
function spellName(spell: unknown): string {
  const [name, level] = [text(at(spell, 'name')), Number(at(spell, 'level'))];
  return level > (levelOf(name) ?? Infinity) ? `${name} (level ${level} version)` : name;
}

/** The 2024 set has its spells only as a list, where the 2014 set has them in the prose too. */
function spellLines(spells: unknown[]): string[] {
  const byUses = new Map<string, string[]>();
  for (const spell of spells) {
    const limit = limitOf(at(spell, 'usage'));
    const uses = limit ? `${limit} Each` : at(spell, 'usage') ? 'At Will' : 'Spells';
    if (!byUses.has(uses)) byUses.set(uses, []);
    byUses.get(uses)!.push(spellName(spell));
  }
  return [...byUses].map(([uses, names]) => `${uses}: ${joined(names)}`);
}

function feature(entry: unknown): Feature {
  const words = prose(at(entry, 'desc'));
  const spells = words.endsWith(':') ? items(at(entry, 'spellcasting', 'spells')) : [];
  return {
    name: limited(prose(at(entry, 'name')), limitOf(at(entry, 'usage'))),
    text: [words, ...spellLines(spells)].join('\n'),
  };
}

/** The proficiencies whose names start with `kind`, as "Saving Throw: DEX" does. */
const trainedIn = (monster: unknown, kind: RegExp): Bonuses =>
  items(at(monster, 'proficiencies')).flatMap((each) => {
    const name = text(unwrap(at(each, 'proficiency') ?? each, 'name', 'index'));
    return kind.test(name) ? [[name.replace(kind, ''), at(each, 'value')] as const] : [];
  });

function sensesOf(senses: unknown): string {
  if (!isRecord(senses)) return text(senses);
  const ranges = entriesOf(senses).filter(([sense]) => !/^passive/i.test(sense));
  const named = ranges.map(([sense, range]) => `${lower(sense)} ${text(range)}`);
  return sensesLine(named, at(senses, 'passive_perception'));
}

function textOf(monster: unknown): Draft {
  const field = (key: string): unknown => at(monster, key);
  const features = (key: string): Feature[] => items(field(key)).map(feature);
  return {
    ...sharedText(monster),
    armor: joined(items(field('armor_class')).map(armorWords)),
    hitDice: hitDice(field('hit_points_roll') ?? field('hit_dice')),
    saves: { ...savesInFields(monster), ...savesOf(trainedIn(monster, /^saving.throw\W+/i)) },
    skills: skillsLine(trainedIn(monster, /^skill\W+/i)) || skillsLine(skillsInFields(monster)),
    senses: sensesOf(field('senses')),
    ...sections(features),
  };
}

const read = (monster: unknown): Block => ({
  size: text(at(monster, 'size')),
  type: text(at(monster, 'type')),
  ...speeds(at(monster, 'speed')),
  abilities: abilities(monster),
  ac: stated(usualAc(monster)),
  hp: stated(at(monster, 'hit_points')),
  immunities: immunities(at(monster, 'condition_immunities')),
  proficiency: proficiency(at(monster, 'challenge_rating')),
  ...skills((skill) => skillBonus(monster, skill)),
  text: textOf(monster),
});

export const fiveEDatabase: Tool = {
  name: '5e-database',
  recognises: (entry) =>
    lower(at(entry, 'url')).includes('/monsters/') ||
    (hasAny(entry, 'index', 'proficiencies') && hasAny(entry, 'hit_points', 'armor_class')),
  reader: () => (entry) => ok(read(entry)),
};
