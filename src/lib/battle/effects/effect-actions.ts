/** Conditions, magic that holds a creature up, and feather fall. */
import type { Condition } from '$lib/rules/conditions';
import { capital } from '$lib/core/words';
import { refuse, type BattleDraft } from '../draft';
import { isActing } from '../lookup';
import { castFeatherFall } from '../sky/feather-fall';
import { endMagic } from '../sky/holds';
import { raise } from '../sky/prompting';
import { conditionEffect, conditionsFrom, magicEffect, type Ending, type Magic } from './effect';
import { endEffects, give, incapacitated } from './lasting';

/** How long an effect lasts, as the GM says it. */
export type Duration =
  | { kind: 'save' }
  | { kind: 'rounds'; rounds: number }
  | { kind: 'turn'; edge: 'start' | 'end'; of: string };

function ending(draft: BattleDraft, duration: Duration): Ending {
  const { round, tick, turn } = draft.battle.scene;
  switch (duration.kind) {
    case 'save':
      return duration;
    case 'rounds':
      return { kind: 'rounds', round: round + duration.rounds, of: turn?.of ?? null };
    case 'turn':
      return { ...duration, of: draft.combatant(duration.of).id, after: tick };
  }
}

/** Only the GM sends this, so on a creature that is immune it is the GM insisting. */
export function addCondition(
  draft: BattleDraft,
  {
    creature: id,
    condition,
    lasts,
  }: { creature: string; condition: Condition; lasts?: Duration | null },
): string {
  const creature = draft.creature(id);
  const effect = conditionEffect(condition, lasts ? ending(draft, lasts) : null);
  give(creature, effect);
  const immune = creature.stats.immunities.includes(condition) ? ', though it is immune' : '';
  draft.say(`${creature.name} ${condition === 'exhaustion' ? 'has' : 'is'} ${condition}${immune}.`);
  if (lasts?.kind === 'save' && isActing(draft.battle.scene, id)) {
    raise(draft, creature, { kind: 'save', effect: effect.name });
  }
  return capital(condition);
}

export function endCondition(
  draft: BattleDraft,
  { creature: id, condition }: { creature: string; condition: Condition },
): string {
  endEffects(draft, draft.creature(id), (effect) => conditionsFrom(effect).includes(condition));
  return `End ${condition}`;
}

export function endEffect(
  draft: BattleDraft,
  { creature, name }: { creature: string; name: string },
): string {
  endMagic(draft, draft.creature(creature), (effect) => effect.name === name);
  return `End ${name.toLowerCase()}`;
}

export function setMagic(
  draft: BattleDraft,
  { creature: id, magic }: { creature: string; magic: Magic },
): string {
  const creature = draft.creature(id);
  const caster = magic.caster === null ? null : draft.creature(magic.caster);
  if (caster && incapacitated(caster))
    refuse(`${caster.name} is incapacitated, and cannot concentrate.`);
  // Every spell that gives flight also hovers. Only an item may not.
  give(creature, magicEffect({ ...magic, hovers: caster !== null || magic.hovers }));
  if (creature.fall) creature.fall.forced = null;
  const whose = caster && (caster === creature ? 'its own spell' : `${caster.name}’s spell`);
  draft.say(`${creature.name} can fly by ${whose ?? 'magic'}.`);
  return 'Magic';
}

export function featherFall(draft: BattleDraft, { creatures }: { creatures: string[] }): string {
  castFeatherFall(draft, creatures.map(draft.creature));
  return 'Feather fall';
}
