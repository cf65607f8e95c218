/** A library creature's text as 5etools' fields, so that a copy can change it as it would a monster. */
import type { BlockText, Feature } from '$lib/creatures/block-text';
import type { LibraryCreature } from '$lib/creatures/library-creature';
import type { Fields } from './text';

const SECTIONS = {
  trait: 'traits',
  action: 'actions',
  bonus: 'bonusActions',
  reaction: 'reactions',
  legendary: 'legendaryActions',
} as const;

/** Some steps change every attack bonus or DC, which they know by its tag. */
const tagged = (words: string): string =>
  words
    .replace(/\bDC (\d+)/g, '{@dc $1}')
    .replace(/[+-]\d+(?= to hit)|(?<=Attack Roll: )[+-]\d+/g, '{@hit $&}');

const isCasting = ({ name }: Feature): boolean => /\bspellcasting\b/i.test(name);
const phrases = (line: string): string[] => line.split(/, (?![^()]{0,200}\))/).filter(Boolean);

/** "Perception +4" or "swim 30 ft." as a key and its value. */
const record = (line: string): Fields =>
  Object.fromEntries(
    phrases(line).map((phrase) => {
      const [, key = phrase, value = ''] = /^(\D+) ([-+−]?\d.*)$/.exec(phrase) ?? [];
      return [key.toLowerCase(), value];
    }),
  );

/** A phrase with more than a list of types in it stays whole. */
const defenses = (line: string): string[] =>
  line.split('; ').flatMap((part) => (/^\w+(, \w+)*$/.test(part) ? part.split(', ') : part));

function headOf(text: BlockText): Fields {
  const [type, ...alignment] = phrases(text.type);
  const isPassive = (sense: string): boolean => /^passive perception \d+$/i.test(sense);
  const senses = phrases(text.senses);
  return {
    type,
    alignment: alignment.map((special) => ({ special })),
    ac: [{ from: [text.armor] }],
    hp: { formula: text.hitDice },
    speed: record(text.speeds),
    save: text.saves,
    skill: record(text.skills),
    vulnerable: defenses(text.vulnerabilities),
    resist: defenses(text.resistances),
    immune: defenses(text.damageImmunities),
    senses: senses.filter((sense) => !isPassive(sense)),
    passive: senses.find(isPassive)?.replace(/\D/g, ''),
    languages: phrases(text.languages),
    initiative: text.initiative,
    cr: text.challenge,
    legendaryActions: text.legendaryUses,
  };
}

export function asFields({ stats, text }: Pick<LibraryCreature, 'stats' | 'text'>): Fields {
  const numbers = { ...stats.abilities, size: stats.size };
  if (!text) return numbers;
  const sections = Object.entries(SECTIONS);
  const features = sections.map(([key, section]): [string, unknown] => [
    key,
    text[section]
      .filter((one) => !isCasting(one))
      .map(({ name, text }) => ({ name, entries: [tagged(text)] })),
  ]);
  const spellcasting = sections.flatMap(([displayAs, section]) =>
    text[section]
      .filter(isCasting)
      .map(({ name, text }) => ({ name, displayAs, headerEntries: [tagged(text)], isProse: true })),
  );
  const lairActions = text.lairActions.map(({ name, text }) => ({ name, entries: [text] }));
  return {
    ...numbers,
    ...headOf(text),
    ...Object.fromEntries(features),
    spellcasting,
    lairActions,
  };
}
