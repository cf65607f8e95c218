/** Damage, healing, dying and death, as they happen to a creature in the battle. */
import { formatNumber } from '$lib/core/words';
import { concentrationDc } from '$lib/rules/concentration';
import { afterDamage, describeDown, DYING, type Down } from '$lib/rules/dying';
import type { BattleDraft } from '../draft';
import { conditionEffect, gives, isPlain } from '../effects/effect';
import { endEffects, give, knockProne, sustainedBy } from '../effects/lasting';
import { statsOf } from '../lookup';
import { isCharacter, isDead, type Creature } from '../sky/creature';
import { endMagic } from '../sky/grips';
import { raise } from '../sky/raise';

/** Takes a creature to 0 HP in that state. A body keeps only a feather fall. */
export function bringDown(draft: BattleDraft, creature: Creature, down: Down): void {
  Object.assign(creature, { down, hp: creature.hp && 0 });
  if (down.kind === 'dead') {
    creature.effects = creature.effects.filter((effect) => gives(effect, 'featherFall'));
    Object.assign(creature, { temp: 0, keptAloft: false });
    return draft.say(`${creature.name} dies.`);
  }
  const wasOut = creature.effects.some((effect) => isPlain(effect, 'unconscious'));
  give(creature, conditionEffect('unconscious'));
  draft.say(`${creature.name} is ${wasOut ? '' : 'unconscious, and '}${describeDown(down)}.`);
}

/** Brings round one that was down, where it lies. */
export function bringRound(draft: BattleDraft, creature: Creature): void {
  const wasDead = isDead(creature);
  creature.down = null;
  endEffects(draft, creature, (effect) => isPlain(effect, 'unconscious'));
  if (!wasDead) return;
  draft.say(`${creature.name} lives again.`);
  knockProne(draft, creature);
}

export interface Harm {
  amount: number;
  critical?: boolean;
  /** It is the rest of a hit that has already been counted, as a sting's poison is. */
  sameHit?: boolean;
  /** The GM has not seen what it comes to. It then kills no character, but asks whether it does. */
  unseen?: boolean;
}

function reactToDamage(draft: BattleDraft, creature: Creature, amount: number): void {
  if (sustainedBy(draft.battle, creature).length > 0) {
    const dc = concentrationDc(amount, draft.table.edition);
    raise(draft, creature, { kind: 'concentration', dc });
  }
  endMagic(draft, creature, (effect) => gives(effect, 'endsOnDamage'));
  for (const { name } of creature.effects.filter((effect) => gives(effect, 'savesOnDamage'))) {
    raise(draft, creature, { kind: 'save', effect: name, hurt: true });
  }
}

/** It works for a creature whose HP is not kept, too: the damage may still call for a save. */
export function takeDamage(
  draft: BattleDraft,
  creature: Creature,
  { amount, critical = false, sameHit, unseen = false }: Harm,
): void {
  const character = isCharacter(creature);
  const maxHp = statsOf(draft.battle, creature).hp ?? Infinity;
  const { hp, temp, down } = afterDamage(creature, { amount, critical, sameHit, character, maxHp });
  const soaked = creature.temp - temp;
  Object.assign(creature, { hp, temp });
  const left = hp === null ? '' : `, and has ${formatNumber(hp)} HP`;
  const fromTemp = soaked > 0 ? ` (${formatNumber(soaked)} from temporary HP)` : '';
  draft.say(`${creature.name} takes ${formatNumber(amount)}${fromTemp}${left}.`);
  if (amount === 0) return;

  const asks = down?.kind === 'dead' && character && unseen && !isDead(creature);
  if (asks) {
    if (creature.down?.kind !== 'dying') bringDown(draft, creature, DYING);
    raise(draft, creature, { kind: 'down' });
  } else if (down && down !== creature.down) {
    bringDown(draft, creature, down);
  }
  reactToDamage(draft, creature, amount);
}
