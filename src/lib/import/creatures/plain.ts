/** A stat block that no known tool wrote, such as one typed by hand. Every field is read or named. */
import type { Remark } from '$lib/creatures/library-creature';
import { ABILITIES } from '$lib/rules/abilities';
import { ok } from '$lib/core/result';
import type { Measure } from '$lib/core/units';
import { list } from '$lib/core/words';
import type { Block, Tool } from './block';
import { immunities } from './immunities';
import { quote } from './remarked';
import { sizeIn } from './sizes';
import { FLY_KEYS, speeds, unitsNamed, WALK_KEYS, type Speeds } from './speeds';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import {
  abilities,
  at,
  flag,
  hasAny,
  isRecord,
  items,
  plainKey,
  proficiency,
  skills,
  stated,
  text,
  unwrap,
} from './values';

/** The keys under which people put each thing. Any one of these makes an entry a stat block. */
const TELLING = {
  size: ['size'],
  speed: ['speed', 'speeds', 'movement'],
  walk: WALK_KEYS,
  fly: FLY_KEYS,
  ac: ['ac', 'armor_class', 'armour_class'],
  hp: ['max_hp', 'hp_max', 'hp', 'hit_points'],
  challenge: ['cr', 'challenge', 'challenge_rating'],
  score: [...ABILITIES, ...Object.values(ABILITY_NAMES)],
};
const KEYS = {
  ...TELLING,
  name: ['name'],
  type: ['type'],
  level: ['level'],
  proficiency: ['proficiency', 'proficiency_bonus'],
  units: ['units', 'unit'],
  hover: ['hover', 'hovers', 'can_hover'],
  scores: ['abilities', 'ability_scores', 'stats'],
  skills: ['skills', 'skill', 'athletics', 'acrobatics'],
  immunities: ['condition_immunities', 'condition_immune', 'immunities'],
  party: ['party', 'pc'],
  height: ['height'],
  weight: ['weight'],
  gear: ['gear_weight'],
};
const KNOWN = new Set(Object.values(KEYS).flat().map(plainKey));
const MOST_NAMED = 8;

export function unreadFields(keys: string[]): Remark[] {
  if (keys.length === 0) return [];
  const more = keys.length > MOST_NAMED ? [`${keys.length - MOST_NAMED} more`] : [];
  const names = list([...keys.slice(0, MOST_NAMED).map(quote), ...more]);
  return [{ kind: 'unread', stat: null, text: `Not read: ${names}.` }];
}

type ReadField = (name: keyof typeof KEYS) => unknown;

/** A speed with a field of its own comes before one in the line of speeds. */
function speedsOf(field: ReadField): Speeds {
  const [all, units] = [field('speed'), field('units')];
  const modes = typeof all === 'number' ? { walk: all } : all;
  const line = speeds(isRecord(modes) ? { units, ...modes } : modes);
  const own = speeds({ units, walk: field('walk'), fly: field('fly') });
  const asWalk = field('fly') === true;
  const walk = own.walk ?? line.walk;
  const fly = text(field('fly')) || isRecord(field('fly')) ? own.fly : (line.fly ?? own.fly);
  return { walk, fly: asWalk ? walk : fly, hover: line.hover || own.hover || flag(field('hover')) };
}

/** Skills come as a record, or as a line such as "Athletics +7, Stealth +2". */
function skillBonus(entry: unknown, skill: string): unknown {
  const all = unwrap(entry, 'skills', 'skill');
  const inLine = new RegExp(`${skill}[\\s:]*([-+−]?\\d+)`, 'i').exec(items(all).map(text).join());
  return at(entry, skill) ?? at(all, skill) ?? inLine?.[1];
}

function read(entry: unknown): Block {
  const field: ReadField = (name) => unwrap(entry, ...KEYS[name]);
  const type = text(unwrap(field('type'), 'type'));
  const scores = field('scores');
  const measured = (name: keyof typeof KEYS, measure: Measure) =>
    stated(field(name), { measure }, unitsNamed(field('units')) ?? undefined);
  return {
    size: items(field('size')).map(text).join(' or ') || sizeIn(type),
    type,
    party: flag(field('party')),
    ...speedsOf(field),
    abilities: abilities(hasAny(scores, ...KEYS.score) ? scores : entry),
    ac: stated(unwrap(items(field('ac'))[0], 'ac', 'value')),
    hp: stated(unwrap(field('hp'), 'max', 'average', 'value', 'special')),
    immunities: immunities(field('immunities')),
    height: measured('height', 'length'),
    weight: measured('weight', 'weight'),
    gear: measured('gear', 'weight'),
    proficiency: stated(field('proficiency')) ?? proficiency(field('challenge') ?? field('level')),
    ...skills((skill) => skillBonus(entry, skill)),
    remarks: unreadFields(Object.keys(entry as object).filter((key) => !KNOWN.has(plainKey(key)))),
  };
}

const TELLING_KEYS = Object.values(TELLING).flat();

export const plain: Tool = {
  name: 'Plain JSON',
  recognises: (entry) => hasAny(entry, ...TELLING_KEYS),
  reader: () => (entry) => ok(read(entry)),
};
