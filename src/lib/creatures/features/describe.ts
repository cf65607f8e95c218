/** What the reader made of a feature, in a few words. */
import { formatDice } from '$lib/core/dice';
import { formatLength, type Units } from '$lib/core/units';
import { capital, plural, signed } from '$lib/core/words';
import type { Defense } from '$lib/rules/damage-types';
import type { Attack, Damage, Inflicted, Limit, ReadFeature, ReadSpell, Save } from './reading';

const joined = (parts: (string | false | null | undefined)[], joint = ', '): string =>
  parts.filter(Boolean).join(joint);

const describeDamage = (damage: Damage[]): string =>
  damage.map(({ dice, type }) => `${formatDice(dice)} ${type ?? 'damage'}`).join(' and ');

const describeConditions = (conditions: Inflicted[]): string =>
  joined(conditions.map(({ condition, when }) => (when ? `maybe ${condition}` : condition)));

function describeSave({ dc, ability, area, damage, half, conditions }: Save, units: Units): string {
  return joined([
    `DC ${dc} ${capital(ability)}`,
    area && `${formatLength(area.length, units)} ${area.shape}`,
    describeDamage(damage) + (half ? ' or half' : ''),
    describeConditions(conditions),
  ]);
}

function describeAttack(attack: Attack, units: Units): string {
  const hit = joined([
    `${signed(attack.bonus)} to hit`,
    describeDamage(attack.damage),
    ...attack.instead.map(({ damage }) => `or ${describeDamage(damage)}`),
    ...attack.extra.map(({ damage }) => `maybe ${describeDamage(damage)} more`),
    describeConditions(attack.conditions),
  ]);
  return attack.save ? `${hit}; then ${describeSave(attack.save, units)}` : hit;
}

export function describeDoes({ does }: ReadFeature, units: Units): string {
  switch (does.kind) {
    case 'attack':
      return describeAttack(does.attack, units);
    case 'save':
      return describeSave(does.save, units);
    case 'multiattack':
      return does.attacks ? plural(does.attacks, 'attack') : 'Several attacks';
    case 'text':
      return '';
  }
}

function describeLimit(limit: Limit): string {
  if (limit.kind !== 'recharge') return `${limit.uses} a ${limit.kind}`;
  return `recharge ${limit.on}${limit.on < 6 ? '–6' : ''}`;
}

export const describeReading = (feature: ReadFeature, units: Units): string =>
  joined(
    [
      describeDoes(feature, units) || 'Text only',
      feature.limit && describeLimit(feature.limit),
      feature.cost > 1 && `costs ${feature.cost}`,
    ],
    ' · ',
  );

export const isSpell = (feature?: ReadFeature): feature is ReadSpell =>
  feature !== undefined && 'listed' in feature;

/** Whether there is anything to roll or to count off. */
export const isUsable = ({ does, limit, cost }: ReadFeature): boolean =>
  does.kind !== 'text' || limit !== null || cost > 0;

/** Which of a line's damage types are applied, and which are left to the GM. */
export function describeDefenses(defenses: Omit<Defense, 'kind'>[]): string {
  const [sure, limited] = [false, true].map((hasWhen) =>
    defenses.flatMap(({ types, when }) => (Boolean(when) === hasWhen ? types : [])),
  );
  const words = joined(
    [
      sure!.length > 0 && `Applied: ${sure!.join(', ')}.`,
      limited!.length > 0 && 'What has other words beside it is left to you.',
    ],
    ' ',
  );
  return words || 'No damage type is named.';
}
