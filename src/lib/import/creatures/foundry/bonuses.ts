/** An actor's bonuses to its skills, its saves and its initiative. */
import type { Ability } from '$lib/rules/abilities';
import { assumed, type MaybeRemarked } from '../remarked';
import { SKILLS } from '../text/lines';
import { lower, plainKey } from '../values';
import type { Actor } from './actor';
import { attempt } from './formula';

type Bonus = MaybeRemarked<number | null>;

/** Foundry knows the other skills by their first three letters. */
const CODES: Partial<Record<string, string>> = {
  Intimidation: 'itm',
  Perception: 'prc',
  Performance: 'prf',
  'Sleight of Hand': 'slt',
};
export const skillCode = (skill: string): string => CODES[skill] ?? lower(skill).slice(0, 3);

export const skillNamed = (word: string): string | undefined =>
  Object.keys(SKILLS).find((skill) => [skillCode(skill), plainKey(skill)].includes(plainKey(word)));

/** A bonus that is rolled is left out, with a remark. */
function total(
  actor: Actor,
  ability: string,
  training: number,
  extras: (() => number | null)[],
): Bonus {
  if (actor.number(`abilities.${ability}.value`) === null) return null;
  let bonus = actor.needed(`abilities.${ability}.mod`);
  if (training) bonus += Math.floor(training * actor.needed('prof'));
  const reasons: string[] = [];
  for (const extra of extras) {
    attempt(
      () => (bonus += extra() ?? 0),
      (why) => reasons.push(why),
    );
  }
  return reasons[0] ? assumed(bonus, `a bonus is left out, as ${reasons[0]}`) : bonus;
}

/** Each bonus has one path up to dnd5e 5, and another from 6. `roll` is "check" or "save". */
const abilityBonuses = (ability: string, roll: string): string[] => [
  ...[`abilities.${ability}.bonuses.${roll}`, `abilities.${ability}.${roll}.roll.bonus`],
  ...[`bonuses.abilities.${roll}`, `rolls.ability.${roll}.bonus`],
];

const bonusesAt = (actor: Actor, paths: string[]): (() => number | null)[] =>
  paths.map((path) => () => actor.number(path));

export function skillBonus(actor: Actor, code: string, usual: Ability): Bonus {
  const ability = actor.word(`skills.${code}.ability`) || usual;
  const training =
    actor.number(`skills.${code}.value`) || (actor.isOn('jackOfAllTrades') ? 0.5 : 0);
  const paths = [
    ...[`skills.${code}.bonuses.check`, `skills.${code}.roll.bonus`],
    ...abilityBonuses(ability, 'check'),
    ...['bonuses.abilities.skill', 'rolls.ability.skill.bonus'],
  ];
  return total(actor, ability, training, bonusesAt(actor, paths));
}

export function saveBonus(actor: Actor, ability: Ability): Bonus {
  const training = actor.isOn('diamondSoul') ? 1 : actor.number(`abilities.${ability}.proficient`);
  return total(actor, ability, training ?? 0, bonusesAt(actor, abilityBonuses(ability, 'save')));
}

const OLD_ALERT = 5;

export function initiativeBonus(actor: Actor): Bonus {
  const ability = actor.word('attributes.init.ability') || 'dex';
  const isAlert = actor.isOn('initiativeAlert');
  const paths = [
    'attributes.init.bonus',
    'attributes.init.roll.bonus',
    ...abilityBonuses(ability, 'check'),
  ];
  const extras = bonusesAt(actor, paths);
  if (actor.isModern) return total(actor, ability, Number(isAlert), extras);

  const half = (): number => actor.needed('prof') / 2;
  if (isAlert) extras.push(() => OLD_ALERT);
  if (actor.isOn('remarkableAthlete')) extras.push(() => Math.ceil(half()));
  else if (actor.isOn('jackOfAllTrades')) extras.push(() => Math.floor(half()));
  return total(actor, ability, 0, extras);
}
