/** The GM's own word on hit points, and on life and death. */
import { formatNumber } from '$lib/core/words';
import { damageTaken } from '$lib/rules/damage';
import type { Defense } from '$lib/rules/damage-types';
import { afterDeathSave, deathSaveOf, DYING, type DeathSave, type Down } from '$lib/rules/dying';
import { refuse, type BattleDraft } from '../draft';
import { statsOf } from '../lookup';
import { rollTest } from '../rolls';
import type { Creature } from '../sky/creature';
import { takePrompt } from '../sky/take-prompt';
import { deathSaveTest } from './saving';
import { bringDown, bringRound, takeDamage } from './vitals';

interface Hurt {
  creature: string;
  amount: number;
  critical?: boolean;
  /** A defense of its that the GM says applies. */
  defense?: Defense['kind'] | null;
}

export function hurt(draft: BattleDraft, { creature: id, critical, ...given }: Hurt): string {
  const creature = draft.creature(id);
  const defenses = given.defense ? [{ kind: given.defense, types: [], when: null }] : [];
  const amount = damageTaken([{ amount: given.amount, type: null }], defenses);
  takeDamage(draft, creature, { amount, critical });
  return `${creature.name} −${formatNumber(amount)}`;
}

export function heal(
  draft: BattleDraft,
  { creature: id, amount }: { creature: string; amount: number },
): string {
  const creature = draft.creature(id);
  const before = creature.hp ?? refuse(`${creature.name} has no HP yet. Set its HP first.`);
  const hp = Math.min(before + amount, statsOf(draft.battle, creature).hp ?? Infinity);
  creature.hp = hp;
  draft.say(`${creature.name} ${hp > before ? 'heals to' : 'stays at'} ${formatNumber(hp)} HP.`);
  if (before === 0 && hp > 0) bringRound(draft, creature);
  return `${creature.name} +${formatNumber(hp - before)}`;
}

/** Temporary HP do not add up, so it keeps the more. 0 takes them away. */
export function giveTemp(
  draft: BattleDraft,
  { creature: id, amount }: { creature: string; amount: number },
): string {
  const creature = draft.creature(id);
  creature.temp = amount && Math.max(creature.temp, amount);
  draft.say(`${creature.name} has ${formatNumber(creature.temp)} temporary HP.`);
  return `${creature.name} temp HP`;
}

function setDown(draft: BattleDraft, creature: Creature, down: Down | null): void {
  if (down) return bringDown(draft, creature, down);
  if (creature.hp === 0) {
    creature.hp = Math.min(1, statsOf(draft.battle, creature).hp ?? 1);
    draft.say(`${creature.name} is back at ${creature.hp} HP.`);
  }
  bringRound(draft, creature);
}

export type Life = Down['kind'] | 'alive';

/** Overrules the rules: kills, knocks out or stabilises a creature, or puts it back on its feet. */
export function setLife(
  draft: BattleDraft,
  { creature: id, to }: { creature: string; to: Life },
): string {
  const creature = draft.creature(id);
  if (to !== (creature.down?.kind ?? 'alive')) {
    setDown(draft, creature, to === 'alive' ? null : to === 'dying' ? DYING : { kind: to });
  }
  return `${creature.name} ${to}`;
}

export function setRole(
  draft: BattleDraft,
  { creature: id, role }: { creature: string; role: 'character' | 'monster' },
): string {
  const creature = draft.creature(id);
  creature.role = role;
  draft.say(
    `When it next drops to 0 HP, ${creature.name} will ${role === 'character' ? 'make death saves' : 'die'}.`,
  );
  return `${creature.name} as a ${role}`;
}

const DEATH_SAVES: Record<DeathSave, string> = {
  twenty: 'a 20',
  success: 'a success',
  failure: 'a failure',
  one: 'a 1',
};

export function deathSave(
  draft: BattleDraft,
  { prompt: id, roll }: { prompt: string; roll: { faces: number[] } | { save: DeathSave } },
): string {
  const [{ kind }, creature] = takePrompt(draft, id);
  if (kind !== 'deathSave') refuse('That is not a death save.');
  const rolled = (faces: number[]): DeathSave => {
    const { face, total } = rollTest(draft, deathSaveTest(draft.battle, creature), faces);
    return deathSaveOf(face, total);
  };
  const save = 'save' in roll ? roll.save : rolled(roll.faces);
  draft.say(`${creature.name}, death save: ${DEATH_SAVES[save]}.`);
  setDown(draft, creature, afterDeathSave(creature.down, save));
  return `Death save (${creature.name})`;
}
