/** The text of a 5etools monster, from its fields as they are once any copying is done. */
import type { Feature } from '$lib/creatures/block-text';
import { abilityModifier } from '$lib/rules/abilities';
import { list } from '$lib/core/words';
import { otherSpeeds } from '../speeds';
import { legendaryUsesIn, type Draft } from '../text/draft';
import { limited } from '../text/limits';
import {
  damageLine,
  entriesOf,
  hitDice,
  joined,
  savesOf,
  sensesLine,
  skillsLine,
  typeLine,
} from '../text/lines';
import { at, isRecord, items, lower, number, proficiency, text, unwrap } from '../values';
import { DEEPEST, feature, lairFeatures, lines, spellcastingFeature, words } from './entries';

/** A monster's fields as 5etools writes them, tags and all. */
export type Fields = Record<string, unknown>;

const ALIGNMENTS = new Map(
  Object.entries({
    ...{ l: 'lawful', n: 'neutral', c: 'chaotic', g: 'good', e: 'evil' },
    ...{ u: 'unaligned', a: 'any alignment' },
    ...{ 'nx c g ny e': 'any non-lawful alignment', 'l nx c ny e': 'any non-good alignment' },
    ...{ 'l nx g ny e': 'any non-chaotic alignment', 'l nx c ny g': 'any non-evil alignment' },
    ...{ 'c g ny e': 'any chaotic alignment', 'l g ny e': 'any lawful alignment' },
    ...{ 'l nx c e': 'any evil alignment', 'l nx c g': 'any good alignment' },
  }),
);

function alignmentOf(given: unknown): string {
  const named = (codes: unknown): string => {
    const all = items(codes).map(lower);
    const each = all.length > 2 ? [] : all.map((code) => ALIGNMENTS.get(code) ?? code);
    return ALIGNMENTS.get(all.join(' ')) ?? each.join(' ');
  };
  if (!items(given).some(isRecord)) return named(given);
  return joined(
    items(given).map((one) => named(unwrap(one, 'alignment', 'special'))),
    ' or ',
  );
}

function typeOf({ type, alignment }: Fields): string {
  const kind = joined(items(unwrap(unwrap(type, 'type'), 'choose')), ' or ');
  const tags = items(at(type, 'tags')).map((tag) =>
    joined([at(tag, 'prefix'), unwrap(tag, 'tag')], ' '),
  );
  const whole = at(type, 'swarmSize') ? `swarm of ${kind.replace(/(?<!undead)$/, 's')}` : kind;
  return typeLine(whole, joined(tags), alignmentOf(alignment));
}

/** What gives the AC, and any other AC that it has at times: "natural armor, 18 in cloud". */
const armorOf = (acs: unknown): string =>
  joined(
    items(acs).flatMap((ac) =>
      at(ac, 'condition')
        ? `${text(at(ac, 'ac'))} ${words(at(ac, 'condition'))}`
        : items(at(ac, 'from')).map(words),
    ),
  );

function defenses(value: unknown, key: string, depth = 0): string[] {
  return items(value).flatMap((entry) => {
    if (!isRecord(entry) || depth > DEEPEST) return words(entry);
    const types = defenses(at(entry, key), key, depth + 1);
    const named =
      types.length > 2 ? `${types.slice(0, -1).join(', ')}, and ${types.at(-1)}` : list(types);
    const [before, after] = [words(at(entry, 'preNote')), words(at(entry, 'note'))];
    return (
      words(at(entry, 'special')) || (before || after ? joined([before, named, after], ' ') : types)
    );
  });
}

export const proficiencyOf = ({ cr, level }: Fields): number | null =>
  proficiency(unwrap(cr, 'cr') ?? level);

export function modifierOf(fields: Fields, ability: string): number | null {
  const score = number(at(fields, ability));
  return score === null ? null : abilityModifier(score);
}

/** It is a whole bonus, or how many times the proficiency bonus is added to Dexterity's. */
function initiativeOf(fields: Fields): unknown {
  const [given, times] = [
    unwrap(fields.initiative, 'initiative'),
    number(at(fields.initiative, 'proficiency')),
  ];
  if (given != null || !times) return given;
  const [dex, bonus] = [modifierOf(fields, 'dex'), proficiencyOf(fields)];
  return dex === null || bonus === null ? 'its proficiency bonus is added' : dex + times * bonus;
}

/** What 5etools shows where a monster does not give its number. */
const USUAL_LEGENDARY_USES = 3;

export function textOf(fields: Fields, lairActions: unknown): Draft {
  const section = (key: string): Feature[] => [
    ...items(fields[key]).map(feature),
    ...items(fields.spellcasting)
      .filter((casting) => (lower(at(casting, 'displayAs')) || 'trait') === key)
      .map(spellcastingFeature),
  ];
  const mythic = section('mythic').map((one) => ({ ...one, name: limited(one.name, 'Mythic') }));
  const inHeader = legendaryUsesIn(lines(fields.legendaryHeader).join(' '));
  return {
    type: typeOf(fields),
    armor: armorOf(fields.ac),
    hitDice: hitDice(at(fields.hp, 'formula')),
    speeds: words(otherSpeeds(fields.speed)),
    saves: savesOf(entriesOf(fields.save)),
    skills: words(skillsLine(entriesOf(fields.skill))),
    vulnerabilities: damageLine(defenses(fields.vulnerable, 'vulnerable')),
    resistances: damageLine(defenses(fields.resist, 'resist')),
    damageImmunities: damageLine(defenses(fields.immune, 'immune')),
    senses: sensesLine(items(fields.senses).map(words), fields.passive),
    languages: joined(items(fields.languages).map(words)),
    initiative: initiativeOf(fields),
    challenge: unwrap(fields.cr, 'cr'),
    legendaryUses: fields.legendaryActions ?? inHeader ?? USUAL_LEGENDARY_USES,
    traits: section('trait'),
    actions: section('action'),
    bonusActions: section('bonus'),
    reactions: section('reaction'),
    legendaryActions: [...section('legendary'), ...mythic],
    lairActions: lairFeatures(lairActions),
  };
}
