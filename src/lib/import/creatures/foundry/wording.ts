/** An activity's attack, damage and save in the words of the SRD, of 2014 or of 2024. */
import { capital, list } from '$lib/core/words';
import { unitsNamed } from '../speeds';
import { abilityNamed, bonusText, joined } from '../text/lines';
import { MISSING } from '../text/prose';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import { at, flag, items, lower, number, text } from '../values';
import type { Activity, DamagePart } from './activity';
import { withAverage } from './dice';
import { attempt } from './formula';

export const orMissing = (work: () => unknown): string =>
  attempt(
    () => text(work()) || MISSING,
    () => MISSING,
  );

export function feet(length: unknown, units: unknown): number | null {
  const system = unitsNamed(lower(units).replace(/^(self|touch)$/, ''));
  return system && number(length, { measure: 'length' }, system);
}

function distanceWords(activity: Activity, distance: string): string {
  const { item } = activity;
  const isOwn = !item.isWeapon || flag(activity.get('range.override'));
  const field = (key: string): unknown =>
    isOwn ? activity.get(`range.${key}`) : item.get(`range.${key}`);
  const length = (key: string): number | null => feet(field(key), field('units'));
  if (distance === 'ranged') {
    const [normal, long] = [length('value'), length('long')];
    return `range ${normal ?? MISSING}${long && long !== normal ? `/${long}` : ''} ft.`;
  }
  const stated = length('reach') || (activity.distances.length === 1 && length('value'));
  return `reach ${stated || (item.has('rch') ? 10 : 5)} ft.`;
}

export function toHit(activity: Activity, bonus: () => number): string {
  const words = bonusText(attempt(bonus, () => null));
  return activity.actor.isModern ? words : `${words} to hit`;
}

/** "Melee Weapon Attack: +6 to hit, reach 5 ft., one target" */
export function attackWords(activity: Activity, bonus = () => activity.attackBonus()): string {
  const { distances, actor } = activity;
  const kind = distances.map(capital).join(' or ');
  const where = distances.map((distance) => distanceWords(activity, distance)).join(' or ');
  const numbers = `${toHit(activity, bonus)}, ${where}`;
  if (actor.isModern) return `${kind} Attack Roll: ${numbers}`;
  return `${kind} ${activity.isSpell ? 'Spell' : 'Weapon'} Attack: ${numbers}, one target`;
}

/** "13 (2d6 + 6) slashing damage plus 3 (1d6) fire", to which the prose adds the last "damage". */
export function damageWords({ actor }: Activity, parts: DamagePart[]): string {
  const named = (type: string): string => (actor.isModern ? capital(type) : type);
  return parts
    .map(({ dice, types }) => {
      const kinds = types.filter((type) => !/^(healing|temphp)$/.test(type)).map(named);
      return joined([withAverage(dice), list(kinds, 'or')], ' ');
    })
    .join(' damage plus ');
}

export const abilityWords = (abilities: unknown): string =>
  list(
    items(abilities)
      .flatMap((one) => abilityNamed(one) ?? [])
      .map((one) => capital(ABILITY_NAMES[one])),
    'or',
  );

/** "30-foot Cone" */
export function areaWords(activity: Activity): string {
  const template = activity.get('target.template');
  const length = (key: string): number | null => feet(at(template, key), at(template, 'units'));
  const [shape, size] = [
    lower(at(template, 'type')).replace('radius', 'emanation'),
    length('size'),
  ];
  if (!size || !/^(cone|cube|square|line|sphere|circle|cylinder|emanation)$/.test(shape)) return '';
  if (shape === 'line') return `${size}-foot-long, ${length('width') ?? 5}-foot-wide Line`;
  return `${size}-foot${/sphere|circle|cylinder/.test(shape) ? '-radius' : ''} ${capital(shape)}`;
}

function damageOf(activity: Activity, twoHanded = false): string {
  const words = attempt(
    () => damageWords(activity, activity.damage(twoHanded)),
    () => MISSING,
  );
  return words && `${words} damage`;
}

/** The whole of an attack, for an item whose description does not have it. */
export function attackSentences(activity: Activity): string {
  const damage = damageOf(activity);
  const other = activity.item.has('ver') ? damageOf(activity, true) : '';
  const twoHanded = other && other !== damage ? `, or ${other} if used with two hands` : '';
  return `${attackWords(activity).replace(/\.$/, '')}.${damage && ` Hit: ${damage}${twoHanded}.`}`;
}

/** The same for a save. Before dnd5e 4, what a success does was only in the description. */
export function saveSentences(activity: Activity): string {
  const [area, damage] = [areaWords(activity), damageOf(activity)];
  const dc = joined([`DC ${orMissing(() => activity.dc())}`, area && `each creature in a ${area}`]);
  const described = lower(activity.item.get('description.value'));
  const isHalved = activity.item.isOld
    ? /\bhalf\b/.test(described)
    : lower(activity.get('damage.onSave')) === 'half';
  const outcome = damage && ` Failure: ${damage}.${isHalved ? ' Success: Half damage.' : ''}`;
  return `${abilityWords(activity.get('save.ability'))} Saving Throw: ${dc}.${outcome}`;
}
