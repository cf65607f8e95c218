import { DAMAGE_TYPES, type DamageType, type Defense } from '$lib/rules/damage-types';
import type { BlockText } from '../block-text';
import { TYPE } from './damage';
import { pattern, tidy } from './prose';

const TYPES = pattern(`\\b(?:${TYPE})\\b`, 'gi');
const RUN = `\\b(?:${TYPE})\\b(?:(?:,|,? and|,? or)? (?:${TYPE})\\b){0,12}(?: damage)?`;
/** A list of types, and the words on each side of it. */
const LISTS = pattern(`(${RUN})`);
const WEAPONS: DamageType[] = ['bludgeoning', 'piercing', 'slashing'];

const typesIn = (words: string): DamageType[] => [
  ...new Set(words.toLowerCase().match(TYPES) as DamageType[] | null),
];
const bare = (words: string): string => words.replace(/^[ ,.]{0,3}(?:and\b ?)?|[ ,.]{1,3}$/g, '');

function readGroup(group: string): Omit<Defense, 'kind'>[] {
  const [before = '', list, ...after] = group.split(LISTS);
  const when = [before, after.join('')].map(bare).filter(Boolean).join(' ') || null;
  if (!list) {
    return /\bdamage\b/i.test(group) ? [{ types: [...DAMAGE_TYPES], when }] : [];
  }
  const types = typesIn(list);
  if (after.length > 1) {
    // Nothing says which words go with which types, so all of it is left to the GM.
    return [{ types: typesIn(group), when: bare(group) }];
  }
  // In "fire, bludgeoning, piercing, and slashing from nonmagical attacks", fire has no limit.
  const limited = when && !bare(before) && WEAPONS.every((type) => types.slice(-3).includes(type));
  if (!limited || !/magic/i.test(when) || types.length === 3) return [{ types, when }];
  return [
    { types: types.slice(0, -3), when: null },
    { types: types.slice(-3), when },
  ];
}

const LINES = [
  ['vulnerability', 'vulnerabilities'],
  ['resistance', 'resistances'],
  ['immunity', 'damageImmunities'],
] as const;

export const readDefenseLine = (line: string): Omit<Defense, 'kind'>[] =>
  tidy(line).split(';').flatMap(readGroup);

export const readDefenses = (text: BlockText): Defense[] =>
  LINES.flatMap(([kind, line]) => readDefenseLine(text[line]).map((one) => ({ kind, ...one })));
