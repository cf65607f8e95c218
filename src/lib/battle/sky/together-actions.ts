/** Grapples and decks. */
import { usesDc } from '$lib/rules/grapple-rolls';
import { list } from '$lib/core/words';
import { incapacitated } from '../effects/lasting';
import { refuse, type BattleDraft } from '../draft';
import type { Ship } from '../ships/ship';
import { moveTo } from '../space';
import { decksInReach } from './descent';
import type { Creature } from './creature';
import { attach, cannotGrapple, takeHold } from './grappling';
import { beneath, carrierOf, inTheAir } from './groups';
import { detach, loseSupport } from './grips';
import { raise } from './raise';

interface Grapple {
  creature: string;
  target: string;
  /** The escape DC of a grapple that has one. */
  dc?: number | null;
  onHit?: boolean;
}

export function grapple(
  draft: BattleDraft,
  { creature: id, target: targetId, dc = null, onHit = false }: Grapple,
): string {
  const [holder, target] = [draft.creature(id), draft.creature(targetId)];
  const problem = cannotGrapple(draft.battle, holder, target);
  if (problem) refuse(problem);
  takeHold(draft, holder, target, { dc, onHit });
  return `Grapple ${target.name}`;
}

/** A passenger is let go or breaks free, a clinging creature comes off, or a rider dismounts. */
export function release(draft: BattleDraft, { creature: id }: { creature: string }): string {
  const creature = draft.creature(id);
  const other = beneath(draft.battle, creature);
  if (!creature.on || !other) refuse(`${creature.name} is already free.`);
  draft.say(`${creature.name} comes loose from ${other.name}.`);
  if (
    creature.on.kind === 'held' &&
    !creature.on.caught &&
    inTheAir(carrierOf(draft.battle, creature)) &&
    !incapacitated(creature)
  ) {
    const dc = usesDc('hold-on', creature.on.onHit, draft.table.edition) ? creature.on.dc : null;
    creature.on = { kind: 'slipping', id: other.id, dc };
    raise(draft, creature, { kind: 'holdOn' });
  } else {
    detach(draft, creature);
  }
  return `Free ${creature.name}`;
}

export function cling(
  draft: BattleDraft,
  { creature: id, choice }: { creature: string; choice: 'half' | 'fall' },
): string {
  const creature = draft.creature(id);
  if (creature.on?.kind !== 'clinging') refuse(`${creature.name} is not clinging to anyone.`);
  creature.on.choice = choice;
  const { name } = draft.creature(creature.on.id);
  draft.say(
    choice === 'half'
      ? `${creature.name} lets ${name} fly on at half speed.`
      : `${creature.name} drags ${name} down.`,
  );
  return choice === 'half' ? 'Half speed' : 'Both fall';
}

/** For a faller, coming aboard is landing on the deck, unless that is above where its fall began. */
function comeAboard(draft: BattleDraft, creature: Creature, ship: Ship): void {
  const { fall } = carrierOf(draft.battle, creature);
  if (!fall || !decksInReach(draft.battle, fall).includes(ship)) {
    return attach(draft, creature, { kind: 'deck', id: ship.id });
  }
  Object.assign(creature, { on: null, fall: { ...fall, onto: ship.id } });
  moveTo(draft.battle, creature, Math.min(creature.altitude, ship.altitude));
}

export function board(
  draft: BattleDraft,
  { creatures: ids, ship: shipId }: { creatures: string[]; ship: string },
): string {
  const ship = draft.ship(shipId);
  const creatures = ids.map(draft.creature);
  draft.say(`Aboard ${ship.name}: ${list(creatures.map(({ name }) => name))}.`);
  for (const creature of creatures) comeAboard(draft, creature, ship);
  return `Aboard ${ship.name}`;
}

/** `onto` is a deck below that will end their fall. */
export function overboard(
  draft: BattleDraft,
  { creatures: ids, onto = null }: { creatures: string[]; onto?: string | null },
): string {
  const creatures = ids.map(draft.creature);
  draft.say(`Overboard: ${list(creatures.map(({ name }) => name))}.`);
  for (const creature of new Set(creatures.map((one) => carrierOf(draft.battle, one)))) {
    if (creature.on?.kind !== 'deck') refuse(`${creature.name} is not aboard a ship.`);
    creature.on = null;
    loseSupport(draft, creature, onto);
  }
  return `${creatures.length > 1 ? creatures.length : creatures[0]?.name} overboard`;
}
