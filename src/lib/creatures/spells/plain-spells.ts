/** The SRD's spells that are no more than one attack or one save, and its damage. */
import { average, dice } from '$lib/core/dice';
import type { Ability } from '$lib/rules/abilities';
import type { DamageType } from '$lib/rules/damage-types';
import type { Damage, Does, Save } from '../features/reading';

type Part = [count: number, sides: number, type: DamageType, bonus?: number];
type Area = NonNullable<Save['area']>;
/** An attack's range in feet, where 0 is a touch; or a save, which halves all but a cantrip. */
type Aim = number | [Ability, Area['shape']?, Area['length']?];
type Plain = [level: number, aim: Aim, ...damage: Part[]];

/** These are the same in 2014 and 2024. */
const UNCHANGED: Record<string, Plain> = {
  'fire bolt': [0, 120, [1, 10, 'fire']],
  'ray of frost': [0, 60, [1, 8, 'cold']],
  'shocking grasp': [0, 0, [1, 8, 'lightning']],
  'sacred flame': [0, ['dex'], [1, 8, 'radiant']],
  'guiding bolt': [1, 120, [4, 6, 'radiant']],
  thunderwave: [1, ['con', 'cube', 15], [2, 8, 'thunder']],
  fireball: [3, ['dex', 'sphere', 20], [8, 6, 'fire']],
  'lightning bolt': [3, ['dex', 'line', 100], [8, 6, 'lightning']],
  'cone of cold': [5, ['con', 'cone', 60], [8, 8, 'cold']],
  'finger of death': [7, ['con'], [7, 8, 'necrotic', 30]],
};
const OF_2014: Record<string, Plain> = {
  ...UNCHANGED,
  'produce flame': [0, 30, [1, 8, 'fire']],
  'vicious mockery': [0, ['wis'], [1, 4, 'psychic']],
  'inflict wounds': [1, 0, [3, 10, 'necrotic']],
  'ice storm': [4, ['dex', 'cylinder', 20], [2, 8, 'bludgeoning'], [4, 6, 'cold']],
  'flame strike': [5, ['dex', 'cylinder', 10], [4, 6, 'fire'], [4, 6, 'radiant']],
};

/** A spell's own level, if it is one of these. */
export const levelOf = (name: string): number | undefined => OF_2014[name.toLowerCase()]?.[0];

/** The caster's levels at which a cantrip gains a die. */
const CANTRIP_STEPS = [0, 5, 11, 17];
const TEXT: Does = { kind: 'text' };

/** Each number is `null` where the block does not give it. */
export interface Caster {
  dc: number | null;
  bonus: number | null;
  level: number | null;
  /** Its wording is that of the later books, and so its spells may be those of 2024. */
  revised: boolean;
}

/** `slot` is the level that it is cast at, if one is given. Damage with no dice is for the GM to type. */
export function spellDoes(name: string, caster: Caster, slot: number | null): Does {
  const known = caster.revised ? UNCHANGED : OF_2014;
  if (!Object.hasOwn(known, name.toLowerCase())) return TEXT;
  const [level, aim, ...parts] = known[name.toLowerCase()]!;
  const times =
    level === 0
      ? CANTRIP_STEPS.filter((step) => step <= (caster.level ?? -1)).length
      : Number((slot ?? level) === level);
  const damage = parts.map(([count, sides, type, bonus = 0]): Damage => {
    const all = { ...dice(count * times, sides), bonus: bonus * times };
    return { dice: all, average: average(all), type };
  });

  const { dc, bonus } = caster;
  const plain = { damage, conditions: [] };
  if (typeof aim === 'number') {
    if (bonus === null) return TEXT;
    const [reach, range] = aim ? [null, { normal: aim, long: null }] : [5, null];
    return {
      kind: 'attack',
      attack: { ...plain, bonus, reach, range, instead: [], extra: [], save: null },
    };
  }
  if (dc === null) return TEXT;
  const [ability, shape, length = 0] = aim;
  const area = shape ? { shape, length } : null;
  return { kind: 'save', save: { ...plain, ability, dc, half: level > 0, area, spell: true } };
}
