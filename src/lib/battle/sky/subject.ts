/** A creature in the battle as the rulings take it. Every ruling's builder starts from this. */
import { subjectOf, type Passenger, type Subject } from '$lib/rules/subject';
import type { Battle } from '../battle';
import { conditionsOf, exhaustionOf, isUnder, magicOf } from '../effects/effect';
import { statsOf } from '../lookup';
import { descentOf, featherTurns } from './descent';
import { isDead, type Creature, type Perch } from './creature';
import { groupOf, inTheAir, type Group } from './groups';
import { landingsOf } from './open-landings';

/** One that has been let go weighs on its carrier no longer. */
const BORNE: Partial<Record<Perch['kind'], Passenger['how']>> = {
  held: 'held',
  clinging: 'clinging',
  mount: 'riding',
};

/** The creature by itself, as if it bore nobody and were not falling. */
export function alone(battle: Battle, creature: Creature): Subject {
  const { id, name, altitude, moved, gap } = creature;
  const { wind, noAir } = battle.scene;
  const own = statsOf(battle, creature);
  const stats = isUnder(creature, 'wingless') ? { ...own, fly: 0 } : own;
  // Nothing holds up the dead or the earthbound, and the rulings take the dead as unconscious.
  const [dead, earthbound] = [isDead(creature), isUnder(creature, 'earthbound')];
  const magic = dead || earthbound ? null : magicOf(creature);
  return subjectOf(dead || earthbound ? { ...stats, hover: false } : stats, {
    ...{ name, altitude, moved, gap, wind, noAir },
    conditions: dead ? ['unconscious'] : conditionsOf(creature),
    exhaustion: exhaustionOf(creature),
    stopped: earthbound || isUnder(creature, 'stopped'),
    magic: magic && { own: magic.caster === id, speed: magic.speed, hovers: magic.hovers },
  });
}

/** A member of a group, with all whom it bears. */
export function laden(battle: Battle, group: Group, creature = group.carrier): Subject {
  const passengers = group.members.flatMap((member): Passenger[] => {
    const { on } = member;
    const how = on?.id === creature.id && BORNE[on.kind];
    if (!on || !how) return [];
    const grip = { dc: 'dc' in on ? on.dc : null, onHit: 'onHit' in on && on.onHit };
    return [{ how, subject: laden(battle, group, member), ...grip }];
  });
  return { ...alone(battle, creature), aboard: group.carrier.on?.kind === 'deck', passengers };
}

/** All that the battle knows of it, down to the fall that it is in or has yet to pay for. */
export function subjectIn(
  battle: Battle,
  creature: Creature,
  group = groupOf(battle, creature),
): Subject {
  const { carrier } = group;
  const descent = carrier.fall && descentOf(battle, group, carrier.fall);
  const own = featherTurns(battle, group, creature);
  const [due] = inTheAir(carrier) ? [] : landingsOf(battle, [creature]);
  const landed = due ? { height: 0, from: due.height } : null;
  return {
    ...laden(battle, group, creature),
    feather: descent ? featherTurns(battle, group, carrier) : own,
    passengerFeather: descent && creature.id !== carrier.id ? own : 0,
    fall: descent ? { height: descent.height, from: descent.from } : landed,
  };
}
