/** A run of attacks on one turn: a Multiattack, or those of a crowd, one member after another. */
import type { ReadFeature } from '$lib/creatures/features/reading';
import type { Battle } from '../battle';
import { incapacitated } from '../effects/lasting';
import { actors } from '../lookup';
import type { Creature } from '../sky/creature';
import { readingOf } from '../stat-blocks';

/** Who made the last attack of this turn, and how many it has made. */
export interface AttackMade {
  attacker: string;
  made: number;
}

export interface NextAttack extends AttackMade {
  /** It goes on from the last attack, and so keeps that one's target and way of rolling. */
  continues: boolean;
  title: string;
}

export const multiattackOf = (battle: Battle, creature: Creature): ReadFeature | undefined =>
  readingOf(battle, creature).features.find(({ does }) => does.kind === 'multiattack');

export const firstAttack = (battle: Battle, creature: Creature): ReadFeature | undefined =>
  readingOf(battle, creature).features.find(
    ({ section, does }) => section === 'actions' && does.kind === 'attack',
  );

/** How many attacks it makes on its turn; `null` if its Multiattack does not plainly say. */
function attacksOf(battle: Battle, creature: Creature): number | null {
  const does = multiattackOf(battle, creature)?.does;
  return does?.kind === 'multiattack' ? does.attacks : 1;
}

/** Those who attack by this one's card: all of its kind who share the turn that it leads. */
function crowdBehind(battle: Battle, creature: Creature): string[] {
  if (battle.scene.turn?.of !== creature.id) return [creature.id];
  const others = actors(battle.scene).filter((id) => {
    const other = battle.creatures[id];
    return id !== creature.id && other?.statBlock === creature.statBlock && !incapacitated(other);
  });
  return [creature.id, ...others];
}

/** The attack that a tap on this creature's feature is, given the `last` one of the turn. */
export function nextAttack(
  battle: Battle,
  creature: Creature,
  { name, section }: ReadFeature,
  last?: AttackMade,
): NextAttack {
  const isAction = section === 'actions';
  const crowd = isAction ? crowdBehind(battle, creature) : [creature.id];
  const attacks = attacksOf(battle, creature);
  const at = isAction && last ? crowd.indexOf(last.attacker) : -1;
  const hasMore = at >= 0 && last!.made < (attacks ?? (crowd.length > 1 ? 1 : Infinity));
  const following = at < 0 ? undefined : crowd[hasMore ? at : at + 1];

  const attacker = following ?? creature.id;
  const made = hasMore ? last!.made : 0;
  const who = crowd.length > 1 ? `${battle.creatures[attacker]!.name}: ` : '';
  const count = made > 0 ? `, attack ${made + 1}${attacks ? ` of ${attacks}` : ''}` : '';
  return { attacker, made, continues: following !== undefined, title: who + name + count };
}
