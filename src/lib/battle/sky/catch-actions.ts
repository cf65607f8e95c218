/** Catching a faller. */
import { refuse, type BattleDraft } from '../draft';
import { heightBetween, moveTo } from '../space';
import { whyNoCatch } from './catchers';
import { catchRulings } from './catching';
import { startFall } from './falls';
import { movedAfter } from './flight';
import { carrierOf, heldBy } from './groups';

/**
 * The catcher flies to the faller, however far that is, and carries it from then on. A rider's
 * mount makes the catch for it.
 */
export function catchFaller(
  draft: BattleDraft,
  { creature: id, faller: fallerId }: { creature: string; faller: string },
): string {
  const { battle, table } = draft;
  const [catcher, faller] = [carrierOf(battle, draft.creature(id)), draft.creature(fallerId)];
  const fall = carrierOf(battle, faller).fall ?? refuse(`${faller.name} is not falling.`);
  const why = whyNoCatch(battle, catcher, table);
  if (why) refuse(`${catcher.name} ${why}, so it can catch nobody.`);

  draft.say(`${catcher.name} catches ${faller.name} at ${draft.length(faller.altitude)}, unhurt.`);
  if (catchRulings(battle, { catcher, faller }, table).reach?.value.way === null)
    draft.say('By the rules that is out of its reach.');
  if (heldBy(battle, catcher)) draft.say('By the rules it carries one creature at most.');

  catcher.moved = movedAfter(battle, catcher, heightBetween(catcher, faller));
  catcher.on = null;
  moveTo(battle, catcher, faller.altitude);
  faller.on = { kind: 'held', id: catcher.id, dc: null, onHit: false, caught: true };
  faller.fall = null;
  // If the weight is too much, they fall towards the same deck.
  startFall(draft, catcher, { onto: fall.onto });
  return `Catch ${faller.name}`;
}
