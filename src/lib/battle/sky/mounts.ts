/** What throws a rider, and the place that it shares with its mount. */
import type { Condition } from '$lib/rules/conditions';
import type { Battle } from '../battle';
import type { BattleDraft } from '../draft';
import { conditionsOf } from '../effects/effect';
import { knockProne } from '../effects/lasting';
import { asAdded } from '../lookup';
import { moveTo } from '../space';
import { isDead, type Creature } from './creature';
import { carrierOf, inTheAir } from './groups';
import { detach, loseSupport } from './grips';
import { landingsOf } from './open-landings';
import { raise } from './raise';

/** The DC of the Dexterity save that keeps a rider on. */
export const SEAT_DC = 10;

interface Pair {
  rider: Creature;
  mount: Creature;
  strapped: boolean;
  controlled: boolean;
}

export const ridingPairs = ({ creatures }: Battle): Pair[] =>
  asAdded(creatures).flatMap((rider) => {
    const { on } = rider;
    const mount = on?.kind === 'mount' && creatures[on.id];
    return mount ? { rider, mount, strapped: !!on.strapped, controlled: !!on.controlled } : [];
  });

export const isOut = (creature: Creature): boolean =>
  isDead(creature) || conditionsOf(creature).includes('unconscious');

const has = (condition: Condition) => (creature: Creature) =>
  conditionsOf(creature).includes(condition);

export function unseat(draft: BattleDraft, rider: Creature): void {
  draft.say(`${rider.name} comes off ${draft.creature(rider.on!.id).name}.`);
  detach(draft, rider);
}

/** It falls from where the save was due, or lands prone if that was on the ground or a deck. */
export function throwRider(draft: BattleDraft, rider: Creature, from: number): void {
  const { battle } = draft;
  const wasFalling = carrierOf(battle, rider).fall !== null;
  const hasMoved = !wasFalling && from !== rider.altitude && from > 0;
  if (hasMoved) {
    draft.say(
      `${rider.name} comes off ${draft.creature(rider.on!.id).name}, at ${draft.length(from)}.`,
    );
    rider.on = null;
    moveTo(battle, rider, from);
    return loseSupport(draft, rider);
  }
  unseat(draft, rider);
  if (!inTheAir(rider)) knockProne(draft, rider);
}

function testSeat(draft: BattleDraft, { rider, mount }: Pair): void {
  const nowIs = (creature: Creature, state: (one: Creature) => boolean): boolean =>
    state(creature) && !state(draft.before.creatures[creature.id] ?? creature);
  const mountFell = nowIs(mount, has('prone'));
  if (nowIs(rider, isOut) || (mountFell && draft.table.edition === '2014')) {
    return unseat(draft, rider);
  }
  const dragged = nowIs(mount, ({ on }) => on?.kind === 'held');
  if (mountFell || dragged || nowIs(rider, has('prone')))
    raise(draft, rider, { kind: 'seat', from: rider.altitude });
  if (nowIs(mount, isOut)) raise(draft, rider, { kind: 'letGo' });
}

export function settleMounts(draft: BattleDraft): void {
  const pairs = ridingPairs(draft.battle);
  for (const pair of pairs) if (!pair.strapped) testSeat(draft, pair);
  // Of two who control one mount, the first that joined the battle has the reins.
  for (const { rider, mount, controlled } of ridingPairs(draft.battle).reverse()) {
    if (controlled) mount.initiative = rider.initiative;
  }
}

/** A rider gets off a dead mount once they are down, and its landing is settled. */
export function leaveDeadMounts(draft: BattleDraft): void {
  const { battle } = draft;
  for (const { rider, mount } of ridingPairs(battle)) {
    const down = !inTheAir(carrierOf(battle, mount)) && landingsOf(battle, [rider]).length === 0;
    if (isDead(mount) && down) unseat(draft, rider);
  }
}
