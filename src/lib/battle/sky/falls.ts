/** Falls starting, going on and stopping. */
import { dropEdge, dropOnce, RATES } from '$lib/rules/descent';
import { driftOf, featherOf, FLOATING_DOWN, gives } from '../effects/effect';
import { endEffects } from '../effects/lasting';
import type { BattleDraft } from '../draft';
import { moveTo } from '../space';
import { record } from '../turns/round';
import { featherTurns, floorOf, hasDropped } from './descent';
import { causeOfFall, fitsItsGap, windOn } from './flight';
import type { Fall, Creature } from './creature';
import { carrierOf, doing, groupOf, groups, victim, type Group } from './groups';
import { land } from './landings';
import { noteOvertaken } from './late-answers';

/** A group drifts if its carrier has feather fall, or any other slow descent. */
const feathered = ({ carrier }: Group): number => (featherOf(carrier) || driftOf(carrier) ? 1 : 0);

function drop(draft: BattleDraft, group: Group, fall: Fall): void {
  const { carrier, members } = group;
  const now = {
    height: carrier.altitude,
    from: fall.from,
    feather: feathered(group),
    pace: driftOf(carrier),
  };
  const { height, from } = dropOnce(now, draft.table.fallRate);
  moveTo(draft.battle, group.carrier, height);
  fall.from = from;
  if (height <= floorOf(draft.battle, fall)) return land(draft, group, fall);
  draft.say(`${doing(members, 'drops', 'drop')} to ${draft.length(height)}.`);
}

function dropForTheRound(draft: BattleDraft, group: Group, fall: Fall): void {
  const { battle } = draft;
  for (const { id } of group.members) record(battle, id, 'dropped');
  fall.atOnce = null;
  noteOvertaken(battle, group);
  drop(draft, group, fall);
  for (const member of group.members) {
    if (featherTurns(battle, group, member) > 0) continue;
    endEffects(draft, member, (effect) => gives(effect, 'featherFall'));
  }
}

/** Starts a fall on the GM's word, or on to a deck. It ends at once if nothing keeps it going. */
export function startFall(
  draft: BattleDraft,
  creature: Creature,
  details: Partial<Pick<Fall, 'forced' | 'onto'>>,
): void {
  const { battle, table } = draft;
  const group = groupOf(battle, creature);
  const { carrier, members } = group;
  if (details.forced) carrier.keptAloft = false;
  if (carrier.fall) return void Object.assign(carrier.fall, details);

  const top = carrier.altitude;
  const fall: Fall = { top, from: top, onto: null, forced: null, atOnce: null, ...details };
  carrier.fall = fall;
  const cause = causeOfFall(battle, group, table);
  if (!cause) return void (carrier.fall = null);

  draft.say(`${doing(members, 'starts', 'start')} to fall: ${cause}.`);
  if (carrier.effects.some(({ name }) => name === FLOATING_DOWN)) draft.say('It is floating down.');
  if (RATES[table.fallRate].atOnce && fall.forced !== 'stall' && !feathered(group)) {
    fall.atOnce = battle.scene.tick;
    drop(draft, group, fall);
  }
}

/**
 * Makes the drop that is due at this edge of a creature's turn, and gives whether there was one.
 * Nobody drops twice in a round, nor again on the turn on which it dropped at once.
 */
export function dropOnTurn(
  draft: BattleDraft,
  creature: Creature,
  edge: 'start' | 'end' | 'now',
): boolean {
  const { battle, table } = draft;
  const { fall } = carrierOf(battle, creature);
  if (!fall || fall.atOnce === battle.scene.tick) return false;
  const group = groupOf(battle, creature);
  // At every rate a stall costs one drop, as its next turn starts, so allies have a round to help.
  const stalled = fall.forced === 'stall';
  const usualEdge = stalled ? 'start' : dropEdge(table.fallRate, feathered(group));
  const due = edge === 'now' || (edge === usualEdge && victim(group) === creature);
  if (!due || hasDropped(battle, group)) return false;

  if (stalled) fall.forced = null;
  dropForTheRound(draft, group, fall);
  return true;
}

function forcedCauseHasPassed({ battle }: BattleDraft, creature: Creature): boolean {
  if (creature.fall?.forced === 'gale') return windOn(battle, creature) !== 'stopped';
  return creature.fall?.forced === 'gap' && fitsItsGap(battle, creature);
}

export function settleFalls(draft: BattleDraft): void {
  const { battle } = draft;
  for (const group of groups(battle)) {
    const { carrier } = group;
    for (const member of group.members) if (member.on) member.fall = null;

    const { fall } = carrier;
    if (fall && forcedCauseHasPassed(draft, carrier)) fall.forced = null;
    if (fall && feathered(group)) fall.from = carrier.altitude;
    const cause = causeOfFall(battle, group, draft.table);
    if (fall && carrier.altitude <= floorOf(battle, fall)) {
      land(draft, group, fall);
    } else if (fall && !cause) {
      carrier.fall = null;
      const stops = carrier.keptAloft ? 'stops falling' : 'catches itself';
      draft.say(`${carrier.name} ${stops} at ${draft.length(carrier.altitude)}, unhurt.`);
    } else if (cause && !fall) {
      startFall(draft, carrier, {});
    }
    // Floating down is over once it is down, and never begins for one that can fly on.
    for (const member of group.members.filter((one) => !one.fall)) {
      member.effects = member.effects.filter(({ name }) => name !== FLOATING_DOWN);
    }
  }
}
