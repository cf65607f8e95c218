import { ok } from '$lib/rules/result';
import type { Block, Tool } from './block';
import { speeds } from './speeds';
import {
  abilities,
  at,
  conditions,
  hasAny,
  items,
  lower,
  number,
  proficiency,
  skills,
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

const read = (monster: unknown): Block => ({
  size: text(at(monster, 'size')),
  type: text(at(monster, 'type')),
  ...speeds(at(monster, 'speed')),
  abilities: abilities(monster),
  ac: number(unwrap(items(at(monster, 'armor_class'))[0], 'value')),
  hp: number(at(monster, 'hit_points')),
  immunities: conditions(at(monster, 'condition_immunities')),
  proficiency: proficiency(at(monster, 'challenge_rating')),
  ...skills((skill) => skillBonus(monster, skill)),
});

export const fiveEDatabase: Tool = {
  name: '5e-database',
  recognises: (entry) =>
    lower(at(entry, 'url')).includes('/monsters/') ||
    (hasAny(entry, 'index', 'proficiencies') && hasAny(entry, 'hit_points', 'armor_class')),
  reader: () => (entry) => ok(read(entry)),
};
