/** The GM's word on a fall: that it starts, where it ends, or that there is none. */
import { refuse, type BattleDraft } from '../draft';
import { decksInReach, floorOf } from './descent';
import { startFall } from './falls';
import { carrierOf, groupOf, inTheAir } from './groups';
import { detach } from './grips';
import { takeBackLanding } from './landings';

/** A rider or passenger falls alone. */
export function makeFall(draft: BattleDraft, { creature: id }: { creature: string }): string {
  const creature = draft.creature(id);
  if (!inTheAir(carrierOf(draft.battle, creature))) refuse(`${creature.name} is not in the air.`);
  if (creature.on) detach(draft, creature);
  startFall(draft, creature, { forced: 'call' });
  return `${creature.name} falls`;
}

/** Where a fall ends: on a deck, or with `null` on the ground. It is open until the landing is settled. */
export function fallOnto(
  draft: BattleDraft,
  { creature: id, onto }: { creature: string; onto: string | null },
): string {
  const { battle } = draft;
  const group = groupOf(battle, draft.creature(id));
  const { carrier } = group;
  const fall =
    carrier.fall ?? takeBackLanding(draft, group) ?? refuse(`${carrier.name} is not falling.`);
  const deck = onto === null ? null : draft.ship(onto);
  if (deck && !decksInReach(battle, fall).includes(deck)) {
    refuse(`${deck.name} is higher than where ${carrier.name} began to fall.`);
  }
  fall.onto = onto;
  if (carrier.altitude > floorOf(battle, fall)) {
    draft.say(`${carrier.name} is falling towards ${deck?.name ?? 'the ground'}.`);
  }
  return 'Where it lands';
}

/** Ends a fall that the GM ruled on. With `always`, nothing drops it until that is turned off. */
export function keepAloft(
  draft: BattleDraft,
  { creature: id, always }: { creature: string; always: boolean },
): string {
  const carrier = carrierOf(draft.battle, draft.creature(id));
  if (carrier.fall) carrier.fall.forced = null;
  if (carrier.keptAloft !== always) {
    draft.say(
      `${carrier.name} is ${always ? 'kept aloft, at your word' : 'subject to falling again'}.`,
    );
  }
  carrier.keptAloft = always;
  return always ? 'Keep aloft' : 'Fly on';
}
