/** A creature's attack, as far as the GM has got with it: its odds, its roll, and the dice it deals. */
import { average, doubleDice } from '$lib/core/dice';
import type { Attack, Damage } from '$lib/creatures/features/reading';
import { attackEdge, type AttackEdge } from '$lib/rules/attack-edge';
import { d20Result, type D20Result, type D20Test } from '$lib/rules/d20';
import type { Edge } from '$lib/rules/odds';
import type { Battle } from '../battle';
import { conditionsOf, exhaustionOf } from '../effects/effect';
import { statsOf } from '../lookup';
import { isInGrip, type Creature } from '../sky/creature';

/** Whatever is left out is as Aloft proposes. */
export interface AttackChoices {
  /** They are within 5 ft of each other. */
  close?: boolean;
  edge?: Edge;
  /** From `rollD20s`, if Aloft rolled. */
  faces?: number[];
  hit?: boolean;
  critical?: boolean;
  /** Which of the attack's `instead` it deals, and which of its `extra`. */
  instead?: number | null;
  extra?: number[];
}

export interface AttackPlan {
  close: boolean;
  proposed: AttackEdge;
  test: Required<D20Test>;
  ac: number | null;
  roll: D20Result | null;
  /** `null` until a roll or the GM says. */
  hit: boolean | null;
  critical: boolean;
  /** Which of the attack's `instead` it deals. */
  instead: number | null;
  damage: Damage[];
}

function grappledByAnother(attacker: Creature, target: Creature): boolean {
  if (isInGrip(attacker)) return attacker.on?.id !== target.id;
  return conditionsOf(attacker).includes('grappled');
}

function doubled({ dice, type }: Damage): Damage {
  const twice = doubleDice(dice);
  return { dice: twice, average: Math.max(0, average(twice)), type };
}

const SWARM_IS_WEAKENED = /\bswarm (has half of its hit points or fewer|is Bloodied)/i;

/** A swarm at half its HP deals its lesser damage. */
function whenWeakened(battle: Battle, attacker: Creature, { instead }: Attack): number | null {
  const at = instead.findIndex(({ when }) => SWARM_IS_WEAKENED.test(when));
  const { hp } = attacker;
  return at >= 0 && hp !== null && hp * 2 <= (statsOf(battle, attacker).hp ?? 0) ? at : null;
}

function damageOf({ damage, instead, extra }: Attack, choices: AttackChoices): Damage[] {
  const chosen = extra.filter((_, at) => choices.extra?.includes(at));
  const main = instead[choices.instead ?? -1]?.damage ?? damage;
  return [...main, ...chosen.flatMap((one) => one.damage)];
}

export function planAttack(
  battle: Battle,
  attacker: Creature,
  attack: Attack,
  target: Creature,
  choices: AttackChoices,
): AttackPlan {
  const close = choices.close ?? attack.reach !== null;
  const proposed = attackEdge(
    {
      attacker: conditionsOf(attacker),
      exhaustion: exhaustionOf(attacker),
      grappledByAnother: grappledByAnother(attacker, target),
      target: conditionsOf(target),
      close,
    },
    battle.scene.rules.edition,
  );
  const { ac } = statsOf(battle, target);
  const bonus = attack.bonus - proposed.penalty;
  const test = { kind: 'attack', ac: ac ?? 0, bonus, edge: choices.edge ?? proposed.edge } as const;
  const roll = choices.faces ? d20Result(test, choices.faces) : null;
  // Against an AC that is not known, only a natural 20 or 1 speaks for itself.
  const decides = roll !== null && (ac !== null || roll.face === 20 || roll.face === 1);
  const hit = choices.hit ?? (decides ? roll.succeeds : null);
  const critical = hit !== false && (choices.critical ?? (roll?.face === 20 || proposed.critical));
  const instead =
    choices.instead === undefined ? whenWeakened(battle, attacker, attack) : choices.instead;
  const damage = damageOf(attack, { ...choices, instead });
  return {
    ...{ close, proposed, test, ac, roll, hit, critical, instead },
    damage: critical ? damage.map(doubled) : damage,
  };
}
