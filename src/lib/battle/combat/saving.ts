/** A creature's saving throws and checks, with all that the battle knows of it. */
import { modifier } from '$lib/creatures/stats';
import type { Ability } from '$lib/rules/abilities';
import type { Condition } from '$lib/rules/conditions';
import type { D20Test } from '$lib/rules/d20';
import { DEATH_SAVE } from '$lib/rules/dying';
import { exhaustionOnRoll } from '$lib/rules/exhaustion';
import { combineEdges, type Edge } from '$lib/rules/odds';
import { saveHindrance } from '$lib/rules/saves';
import type { Battle } from '../battle';
import { conditionsOf, exhaustionOf } from '../effects/effect';
import { statBlockOf } from '../lookup';
import type { Creature } from '../sky/creature';

export interface SavingThrow {
  /** `null` where its score is not known. */
  bonus: number | null;
  edge: Edge;
  /** The condition that makes it fail, whatever it rolls. */
  fails: Condition | null;
  /** What Aloft would roll, if it knows both the bonus and the DC. */
  test: D20Test | null;
}

const hindranceOf = ({ scene }: Battle, creature: Creature, ability: Ability | null) =>
  saveHindrance(
    { ability, conditions: conditionsOf(creature), exhaustion: exhaustionOf(creature) },
    scene.rules.edition,
  );

/** `given` is any advantage or disadvantage that does not come from its conditions. */
export function savingThrow(
  battle: Battle,
  creature: Creature,
  { ability, dc }: { ability: Ability | null; dc: number | null },
  given: Edge = 'normal',
): SavingThrow {
  const { stats, text } = statBlockOf(battle, creature);
  const { fails, disadvantage, penalty } = hindranceOf(battle, creature, ability);
  const own = ability && (text?.saves[ability] ?? modifier(stats, ability));
  const bonus = own === null ? null : own - penalty;
  const edge = combineEdges(given, disadvantage ? 'disadvantage' : 'normal');
  const known = bonus !== null && dc !== null && !fails;
  return { bonus, edge, fails, test: known ? { kind: 'check', dc, bonus, edge } : null };
}

export function deathSaveTest(battle: Battle, creature: Creature): D20Test {
  const { disadvantage, penalty } = hindranceOf(battle, creature, null);
  const edge = disadvantage ? 'disadvantage' : 'normal';
  return { kind: 'check', dc: DEATH_SAVE.dc, bonus: 0 - penalty, edge };
}

export function checkTest(
  { scene }: Battle,
  creature: Creature,
  bonus: number,
  dc: number,
): D20Test {
  const tired = exhaustionOnRoll(exhaustionOf(creature), 'check', scene.rules.edition);
  const edge = tired.disadvantage ? 'disadvantage' : 'normal';
  return { kind: 'check', dc, bonus: bonus - tired.penalty, edge };
}
