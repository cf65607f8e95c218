/** Whom a creature may aim at, and what the GM should know of each before the dice. */
import { capital, formatNumber, list, percent, signed } from '$lib/core/words';
import { formatLength, type Units } from '$lib/core/units';
import type { Damage, Inflicted } from '$lib/creatures/features/reading';
import { ABILITY_NAMES } from '$lib/creatures/ability-names';
import type { Defense } from '$lib/rules/damage-types';
import { hitChance } from '$lib/rules/odds';
import type { Battle } from '../battle';
import type { AttackPlan } from '../combat/attack';
import { defensesOf } from '../combat/dealing';
import type { CalledSave, SaveOutcome } from '../combat/save';
import { asAdded } from '../lookup';
import { isDead, type Creature } from '../sky/creature';
import { heightBetween } from '../space';
import { readingOf } from '../stat-blocks';

/** The living, with its foes first. They keep their order, so that a finger learns where each is. */
export function targetsOf({ creatures }: Battle, user: Creature): Creature[] {
  const isFriend = ({ side }: Creature): number =>
    Number((side === 'party') === (user.side === 'party'));
  return asAdded(creatures)
    .filter((one) => one.id !== user.id && !isDead(one))
    .sort((a, b) => isFriend(a) - isFriend(b));
}

const VERBS = { resistance: 'resists', vulnerability: 'vulnerable to', immunity: 'immune to' };

/** "resists cold and fire from nonmagical attacks" */
export const describeDefense = ({ kind, types, when }: Defense): string =>
  [VERBS[kind], types.length > 0 ? list(types) : 'all damage', when].filter(Boolean).join(' ');

/** Its defenses that bear on this damage, those with a condition too, and cut down to its types. */
export const defensesAgainst = (
  battle: Battle,
  target: Creature,
  parts: readonly Damage[],
): Defense[] =>
  defensesOf(battle, target, 'conditional').flatMap((defense) => {
    const types = defense.types.filter((type) => parts.some((part) => part.type === type));
    return types.length > 0 || (defense.types.length === 0 && parts.length > 0)
      ? { ...defense, types }
      : [];
  });

/** "Advantage: Kree is restrained" */
export function describeEdge(plan: AttackPlan, attacker: Creature, target: Creature): string {
  const { proposed, test } = plan;
  if (test.edge !== proposed.edge)
    return `${capital(test.edge === 'normal' ? 'a plain roll' : test.edge)}, at your word`;
  const why = (['target', 'attacker'] as const).flatMap((whose) => {
    const states = proposed.reasons.filter((one) => one.whose === whose).map(({ state }) => state);
    return states.length > 0 ? `${{ target, attacker }[whose].name} is ${states.join(', ')}` : [];
  });
  if (why.length === 0) return '';
  return `${test.edge === 'normal' ? 'They cancel' : capital(test.edge)}: ${why.join('; ')}`;
}

/** "100 ft below"; nothing where they are level. */
export function describeHeight(from: Creature, to: Creature, units: Units): string {
  if (from.altitude === to.altitude) return '';
  return `${formatLength(heightBetween(from, to), units)} ${to.altitude > from.altitude ? 'above' : 'below'}`;
}

/** "AC 17 · 100 ft below · advantage" */
export function describeTarget(
  plan: AttackPlan,
  attacker: Creature,
  target: Creature,
  units: Units,
): string {
  return [
    plan.ac !== null && `AC ${plan.ac}`,
    target.down ? target.down.kind : target.hp !== null && `${formatNumber(target.hp)} HP`,
    describeHeight(attacker, target, units),
    plan.test.edge !== 'normal' && plan.test.edge,
  ]
    .filter(Boolean)
    .join(' · ');
}

/** The odds before the roll, and after it the sum: "17 + 12 = 29 against AC 17: a hit". */
export function describeAttackRoll({ test, ac, roll, hit, critical }: AttackPlan): string {
  const result = hit ? (critical ? 'a critical hit' : 'a hit') : 'a miss';
  if (!roll) {
    const odds = ac === null ? '' : `, ${percent(hitChance(ac, test.bonus, test.edge))}`;
    const needs = ac === null ? 'Its AC is not known' : `${signed(test.bonus)} against AC ${ac}`;
    return hit === null ? needs + odds : `${needs}: ${result}`;
  }
  const other = roll.faces.length > 1 ? ` (of ${roll.faces.join(' and ')})` : '';
  const sum = `${roll.face}${other} ${test.bonus < 0 ? '−' : '+'} ${Math.abs(test.bonus)} = ${roll.total}`;
  if (hit === null) return `${sum}. Does that hit?`;
  return `${sum}${ac === null ? '' : ` against AC ${ac}`}: ${result}`;
}

/** "Grappled, escape DC 17, if it is Large or smaller" */
export const describeInflicted = ({ condition, escapeDc, when }: Inflicted): string =>
  [
    capital(condition),
    condition === 'grappled' && escapeDc !== null && `escape DC ${escapeDc}`,
    when,
  ]
    .filter(Boolean)
    .join(', ');

/** "DC 19 Dexterity · half on a save · 90 ft line" */
export function describeSave(
  { dc, ability, damage, half, area }: CalledSave,
  units: Units,
): string {
  const length = area && formatLength(area.length, units);
  return [
    `${dc === null ? '' : `DC ${dc} `}${capital(ABILITY_NAMES[ability])}`,
    damage.length > 0 && `${half ? 'half' : 'none'} on a save`,
    area && (area.shape === 'around' ? `within ${length}` : `${length} ${area.shape}`),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** What bears on one target's save, or how its roll went. */
export function saveNotes(
  battle: Battle,
  save: CalledSave,
  target: Creature,
  outcome: SaveOutcome,
): string[] {
  const { fails, bonus, edge, roll } = outcome;
  const { magicResistance, evasion } = readingOf(battle, target);
  const own = bonus === null ? '' : `${capital(save.ability)} ${signed(bonus)}`;
  return [
    fails ? `Fails: ${fails}` : roll ? `Rolled ${roll.total}` : own,
    !fails && edge !== 'normal' && edge,
    magicResistance && 'Magic Resistance',
    evasion && save.half && save.ability === 'dex' && 'Evasion',
    ...defensesAgainst(battle, target, save.damage).map(describeDefense),
  ].filter((note): note is string => !!note);
}
