/** The fields that 5e-database and Open5e have in common. */
import type { Feature } from '$lib/creatures/block-text';
import { ABILITIES } from '$lib/rules/abilities';
import { otherSpeeds } from '../speeds';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import { at, unwrap } from '../values';
import type { Draft } from './draft';
import { damageLine, hitDice, savesOf, SKILLS, typeLine, type Bonuses } from './lines';
import { prose } from './prose';

export function sharedText(monster: unknown): Draft {
  const field = (key: string): unknown => at(monster, key);
  return {
    type: typeLine(unwrap(field('type'), 'name', 'key'), field('subtype'), field('alignment')),
    hitDice: hitDice(field('hit_dice')),
    speeds: otherSpeeds(field('speed')),
    vulnerabilities: damageLine(field('damage_vulnerabilities')),
    resistances: damageLine(field('damage_resistances')),
    damageImmunities: damageLine(field('damage_immunities')),
    languages: prose(unwrap(field('languages'), 'as_string')),
    challenge: unwrap(monster, 'challenge_rating', 'challenge_rating_decimal'),
  };
}

export const sections = (features: (key: string) => Feature[]): Draft => ({
  traits: features('special_abilities'),
  actions: features('actions'),
  bonusActions: features('bonus_actions'),
  reactions: features('reactions'),
  legendaryActions: features('legendary_actions'),
  lairActions: features('lair_actions'),
});

export const savesInFields = (monster: unknown): Draft['saves'] =>
  savesOf(ABILITIES.map((ability) => [ability, at(monster, `${ABILITY_NAMES[ability]}_save`)]));

export const skillsInFields = (monster: unknown): Bonuses =>
  Object.keys(SKILLS).map((skill) => [skill, at(monster, skill)]);
