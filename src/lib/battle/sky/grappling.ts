/** One creature taking hold of another, by a grapple or with a hit. */
import { canGrapple } from '$lib/rules/carry';
import type { Battle } from '../battle';
import type { BattleDraft } from '../draft';
import { incapacitated } from '../effects/lasting';
import { statsOf } from '../lookup';
import { moveTo } from '../space';
import type { Creature, Perch } from './creature';
import { meeting, movedAfter } from './flight';
import { carrierOf, chain, heldBy } from './groups';

/** Why `upper` cannot be put on `lower`, or `null` if it can. */
export function cannotAttach(battle: Battle, upper: Creature, lower: Creature): string | null {
  if (upper === lower) return 'That takes two creatures.';
  const carried = chain(battle, lower).includes(upper);
  return carried ? `${lower.name} is already carried by ${upper.name}.` : null;
}

export function attach(draft: BattleDraft, creature: Creature, on: Perch): void {
  const wasFalling = carrierOf(draft.battle, creature).fall !== null;
  Object.assign(creature, { on, fall: null });
  if (wasFalling && !carrierOf(draft.battle, creature).fall) {
    draft.say(`${creature.name} stops falling, unhurt.`);
  }
}

export function cannotGrapple(battle: Battle, holder: Creature, target: Creature): string | null {
  const apart = cannotAttach(battle, target, holder);
  if (apart) return apart;
  if (incapacitated(holder)) return `${holder.name} is incapacitated, and cannot grapple.`;
  const held = heldBy(battle, holder);
  return held
    ? `${holder.name} already holds ${held.name}, and carries one creature at most.`
    : null;
}

export function takeHold(
  draft: BattleDraft,
  holder: Creature,
  target: Creature,
  grip: { dc: number | null; onHit: boolean },
): void {
  const { battle } = draft;
  const { altitude, move } = meeting(battle, holder, target, draft.table);
  if (move) draft.say(move);
  holder.moved = movedAfter(battle, holder, Math.abs(altitude - holder.altitude));
  moveTo(battle, holder, altitude);
  draft.say(`${holder.name} grapples ${target.name}.`);
  attach(draft, target, { kind: 'held', id: holder.id, ...grip });
  const [own, its] = [statsOf(battle, holder), statsOf(battle, target)];
  if (!canGrapple(own.size, its.size)) draft.say('By the rules it is too large for that.');
  if (its.immunities.includes('grappled')) draft.say('By the rules it is immune to that.');
}
