/** The lines at the head of an actor's stat block. */
import { capital, list } from '$lib/core/words';
import { valueOf } from '../remarked';
import {
  damageLine,
  joined,
  SENSES,
  sensesLine,
  SKILLS,
  skillsLine,
  typeLine,
} from '../text/lines';
import { at, lower, number, text, unwrap } from '../values';
import type { Actor } from './actor';
import { skillBonus, skillCode } from './bonuses';
import { itemsOf, species, system } from './documents';
import { attempt } from './formula';
import { feet, orMissing } from './wording';

export function typeOf({ saved, isCharacter }: Actor): string {
  const type = (isCharacter && species(saved, 'type')) || system(saved, 'details.type');
  const named = lower(unwrap(type, 'value'));
  const kind = named === 'custom' ? at(type, 'custom') : named;
  const whole = text(at(type, 'swarm')) ? `swarm of ${named}s` : kind;
  return typeLine(whole, at(type, 'subtype'), system(saved, 'details.alignment'));
}

/** The free text beside one of its sets of traits, with what effects add to it. */
const custom = (actor: Actor, path: string): string[] =>
  [system(actor.saved, path), ...actor.changesTo(path).map(({ value }) => value)]
    .flatMap((words) => text(words).split(';'))
    .map(text);

const PHYSICAL = ['bludgeoning', 'piercing', 'slashing'];
const MATERIALS = { sil: 'silvered', ada: 'adamantine' };

/** `trait` is "dr", "dv" or "di". Before dnd5e 2.1, "physical" stood for the usual three. */
export function defenses(actor: Actor, trait: string): string {
  const types = actor.words(`traits.${trait}.value`);
  const isOld = types.includes('physical');
  const bypasses = isOld ? ['mgc'] : actor.words(`traits.${trait}.bypasses`);
  const limited = PHYSICAL.filter((type) => bypasses.length > 0 && (isOld || types.includes(type)));
  const materials = Object.entries(MATERIALS).flatMap(([code, word]) =>
    bypasses.includes(code) ? word : [],
  );
  const phrase = joined(
    [
      limited.length > 2 ? 'bludgeoning, piercing, and slashing' : list(limited),
      `from ${bypasses.includes('mgc') ? 'nonmagical ' : ''}attacks`,
      materials.length > 0 && `that aren't ${list(materials, 'or')}`,
    ],
    ' ',
  );
  const plain = types.filter((type) => type !== 'physical' && !limited.includes(type));
  return damageLine([
    ...plain,
    limited.length > 0 && phrase,
    ...custom(actor, `traits.${trait}.custom`),
  ]);
}

const bonusTo = (actor: Actor, skill: string): number | null =>
  valueOf(skillBonus(actor, skillCode(skill), SKILLS[skill]!));

export const skillsOf = (actor: Actor): string =>
  skillsLine(
    Object.keys(SKILLS)
      .filter((skill) => actor.number(`skills.${skillCode(skill)}.value`))
      .map((skill) => [skill, orMissing(() => bonusTo(actor, skill))]),
  );

export function sensesOf(actor: Actor): string {
  const [own, born] = [system(actor.saved, 'attributes.senses'), species(actor.saved, 'senses')];
  const ranges = SENSES.map((sense) => {
    const saved = (senses: unknown): number | null =>
      number(at(at(senses, 'ranges') ?? senses, sense));
    const changes = [sense, `ranges.${sense}`].flatMap((key) =>
      actor.changesTo(`attributes.senses.${key}`),
    );
    const range = actor.applied(saved(own) ?? saved(born), changes);
    return range
      ? `${sense} ${orMissing(() => feet(range, at(own, 'units') ?? at(born, 'units')))} ft.`
      : '';
  });
  const perception = bonusTo(actor, 'Perception');
  const observant = actor.isOn('observantFeat') ? 5 : 0;
  const extra = (actor.number('skills.prc.bonuses.passive') ?? 0) + observant;
  const passive = perception === null ? null : 10 + perception + extra;
  return sensesLine([...ranges, ...custom(actor, 'attributes.senses.special')], passive);
}

const LANGUAGES = new Map([
  ['cant', 'Thieves’ Cant'],
  ['deep', 'Deep Speech'],
  ['sign', 'Common Sign Language'],
]);

export function languagesOf(actor: Actor): string {
  const known = actor
    .words('traits.languages.value')
    .map((key) => LANGUAGES.get(key) ?? capital(key));
  const telepathy = system(actor.saved, 'traits.languages.communication.telepathy');
  const range = feet(at(telepathy, 'value'), at(telepathy, 'units'));
  return joined([
    ...known,
    ...custom(actor, 'traits.languages.custom'),
    range ? `telepathy ${range} ft.` : '',
  ]);
}

/** For an actor whose spells no feature lists. Those that a feature casts are left to it. */
export function spellsOf(actor: Actor): string {
  const spells = itemsOf(actor.saved, 'spell').filter(
    (one) => !at(one, 'flags', 'dnd5e', 'cachedFor'),
  );
  const levels = Array.from({ length: 10 }, (_, level) => {
    const ofLevel = spells.filter((one) => number(system(one, 'level')) === level);
    const names = joined(ofLevel.map((one) => at(one, 'name')));
    return names && `${level === 0 ? 'Cantrips' : `Level ${level}`}: ${names}`;
  }).filter(Boolean);
  if (levels.length === 0) return '';
  const hasAbility = attempt(
    () => actor.castingAbility(),
    () => '',
  );
  const dc = hasAbility && `Spell save DC ${orMissing(() => actor.needed('attributes.spell.dc'))}.`;
  return joined([dc, ...levels], '\n');
}
