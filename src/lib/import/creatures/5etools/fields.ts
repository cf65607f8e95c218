/** What each of a 5etools monster's fields gives. */
import { ABILITIES } from '$lib/rules/abilities';
import { blankStats } from '$lib/creatures/stats';
import { AGES } from '$lib/rules/sizes';
import type { Block } from '../block';
import { immunities } from '../immunities';
import { assumed, says, valueOf } from '../remarked';
import { speeds } from '../speeds';
import {
  abilities,
  at,
  hasAny,
  isRecord,
  items,
  lower,
  proficiency,
  skills,
  stated,
  text,
  unwrap,
} from '../values';

/** Of several ACs, the usual one is that which has no condition. */
function armorClass(acs: unknown): Block {
  const usual = items(acs).find((one) => !hasAny(one, 'condition')) ?? items(acs)[0];
  const [ac, condition] = [stated(unwrap(usual, 'ac', 'special')), text(at(usual, 'condition'))];
  return { ac: condition ? assumed(ac, says(condition)) : ac };
}

/** An immunity with a note holds only at times, and is read as the sentence that 5etools shows. */
function immunityText(entry: unknown): string {
  if (!isRecord(entry)) return text(entry);
  const names = items(at(entry, 'conditionImmune')).map(text).join(' and ');
  const note = [at(entry, 'preNote'), at(entry, 'note')].map(text).join(' ').trim();
  return text(at(entry, 'special')) || (note ? `${names} ${note}` : names);
}

export const FIELDS = new Map<string, (value: unknown) => Block>(
  Object.entries({
    size: (sizes: unknown) => ({ size: items(sizes).map(text).join(' or ') }),
    type: (type: unknown) => ({ type: text(unwrap(type, 'type')) }),
    speed: speeds,
    ac: armorClass,
    hp: (hp: unknown) => ({ hp: stated(unwrap(hp, 'average', 'special', 'formula')) }),
    conditionImmune: (all: unknown) => ({ immunities: immunities(items(all).map(immunityText)) }),
    skill: (bonuses: unknown) => skills((skill) => at(bonuses, skill)),
    // A sidekick has a level in place of a challenge rating.
    level: (level: unknown) => (level ? { proficiency: proficiency(level) } : {}),
    cr: (rating: unknown) => ({ proficiency: proficiency(unwrap(rating, 'cr')) }),
    dragonAge: (word: unknown) => ({ age: AGES.find((age) => age === lower(word)) ?? null }),
  }),
);

/** Each field that `monster` has replaces that of the block beneath it. */
export function overlay(beneath: Block, monster: unknown): Block {
  const scores = { ...blankStats().abilities, ...valueOf(beneath.abilities) };
  const block = { ...beneath, abilities: scores };
  for (const [key, give] of FIELDS) {
    if (hasAny(monster, key)) Object.assign(block, give(at(monster, key)));
  }
  const own = abilities(monster);
  for (const key of ABILITIES) if (hasAny(monster, key)) scores[key] = own[key];
  return block;
}
