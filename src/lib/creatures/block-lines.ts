/** A stat block's lines and headings, in words. */
import { formatLength, type Units } from '$lib/core/units';
import { capital, formatNumber, signed } from '$lib/core/words';
import type { BlockText, Line, Section } from './block-text';
import { ABILITIES, type Ability } from '$lib/rules/abilities';
import { modifier, type Stats } from './stats';

export const SECTION_NAMES: Record<Section, string> = {
  traits: 'Traits',
  actions: 'Actions',
  bonusActions: 'Bonus actions',
  reactions: 'Reactions',
  legendaryActions: 'Legendary actions',
  lairActions: 'Lair actions',
};

export const LINE_NAMES: Record<Line, string> = {
  type: 'Type and alignment',
  armor: 'Armor',
  hitDice: 'Hit dice',
  speeds: 'Other speeds',
  skills: 'Skills',
  vulnerabilities: 'Vulnerabilities',
  resistances: 'Resistances',
  damageImmunities: 'Damage immunities',
  senses: 'Senses',
  languages: 'Languages',
};

export const FRACTIONS = new Map([
  [0.125, '1/8'],
  [0.25, '1/4'],
  [0.5, '1/2'],
]);
export const formatChallenge = (rating: number): string =>
  FRACTIONS.get(rating) ?? formatNumber(rating);

const joined = (parts: (string | false | null)[], joint = ', '): string =>
  parts.filter(Boolean).join(joint);

/** "Huge dragon, chaotic evil · Challenge 17" */
export const describeKind = ({ size }: Stats, { type, challenge }: BlockText): string =>
  joined(
    [`${capital(size)} ${type}`.trim(), challenge !== null && `CR ${formatChallenge(challenge)}`],
    ' · ',
  );

export interface AbilityColumn {
  ability: Ability;
  score: number | null;
  modifier: number | null;
  save: number | null;
  /** Whether the block lists this save. */
  listed: boolean;
}

export const abilityColumns = (stats: Stats, { saves }: BlockText): AbilityColumn[] =>
  ABILITIES.map((ability) => ({
    ability,
    score: stats.abilities[ability],
    modifier: modifier(stats, ability),
    save: saves[ability] ?? modifier(stats, ability),
    listed: saves[ability] !== undefined,
  }));

/** The lines that it has, each as a label and its words. */
export function blockLines(stats: Stats, text: BlockText, units: Units): [string, string][] {
  const { walk, fly, hover } = stats;
  const trained = (['athletics', 'acrobatics'] as const).map((skill) => {
    const bonus = stats[skill];
    const listed = text.skills.toLowerCase().includes(skill);
    return bonus !== null && !listed && `${capital(skill)} ${signed(bonus)}`;
  });
  const lines = {
    Speed: joined([
      walk !== null && formatLength(walk, units),
      fly ? `fly ${formatLength(fly, units)}${hover ? ' (hover)' : ''}` : hover && 'hovers',
      text.speeds,
    ]),
    Skills: joined([...trained, text.skills]).replaceAll(' +', '\u00a0+'),
    Vulnerable: text.vulnerabilities,
    Resists: text.resistances,
    Immune: joined([text.damageImmunities, stats.immunities.join(', ')], '; '),
    Senses: text.senses,
    Languages: text.languages,
  };
  return Object.entries(lines).filter(([, words]) => words);
}
