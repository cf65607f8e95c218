/** Falls starting, going on and ending. */
import { dropEdge, dropOnce, RATES } from '$lib/rules/descent';
import { HARD_LANDING, landing } from '$lib/rules/landing';
import { fitsGap } from '$lib/rules/room';
import { tidy } from '$lib/rules/units';
import { list } from '$lib/rules/words';
import type { Fight } from '../fight';
import { deckBelow, descentOf, floorOf } from './descent';
import { causeOfFall, windOn } from './flight';
import type { Fall, Flyer } from './flyer';
import { groupOf, groups, victim, type Group } from './groups';
import { raise } from './prompting';

/** "Roc falls", or "Roc and Aria fall". */
const doing = ({ members }: Group, one: string, many: string): string =>
  `${list(members.map(({ name }) => name))} ${members.length > 1 ? many : one}`;

function moveTo({ members }: Group, altitude: number): void {
  for (const member of members) member.altitude = altitude;
}

function land(fight: Fight, group: Group, fall: Fall): void {
  const { carrier } = group;
  const { from: height } = descentOf(fight.battle, carrier, fall);
  const deck = deckBelow(fight.battle, carrier);
  const { value, headline } = landing(height, HARD_LANDING, fight.table);
  const hurts = value.dice.terms.length > 0;
  Object.assign(carrier, {
    fall: null,
    feather: 0,
    on: deck ? { kind: 'deck', id: deck.id } : null,
  });
  const where = deck ? ` on ${deck.name}` : '';
  const outcome = hurts ? ` from ${fight.length(height)}: ${headline}` : ' unhurt';
  fight.say(`${doing(group, 'lands', 'land')}${where}${outcome}.`);
  if (hurts) for (const member of group.members) raise(fight, member, { kind: 'landing', height });
}

function drop(fight: Fight, group: Group, fall: Fall): void {
  const { carrier } = group;
  const floor = floorOf(fight.battle, carrier);
  const after = dropOnce(descentOf(fight.battle, carrier, fall), fight.table.fallRate);
  const spellEnds = carrier.feather === 1;
  moveTo(group, tidy(after.height + floor));
  carrier.feather = after.feather;
  fall.from = tidy(after.from + floor);
  fall.dropped = fight.battle.scene.tick;
  if (after.height === 0) return land(fight, group, fall);
  fight.say(`${doing(group, 'drops', 'drop')} to ${fight.length(carrier.altitude)}.`);
  if (spellEnds) fight.say('Feather fall ends.');
}

function begin(fight: Fight, group: Group, cause: string, fall: Fall): void {
  fight.say(`${doing(group, 'starts', 'start')} to fall: ${cause}.`);
  const { carrier } = group;
  const atOnce = RATES[fight.table.fallRate].atOnce && fall.forced !== 'stall';
  if (atOnce && carrier.feather === 0) drop(fight, group, fall);
}

/** Starts a fall on the GM's word, or on to a deck. It ends at once if nothing keeps it going. */
export function startFall(
  fight: Fight,
  flyer: Flyer,
  details: Partial<Pick<Fall, 'forced' | 'onto'>>,
): void {
  const group = groupOf(fight.battle, flyer);
  const { carrier } = group;
  if (details.forced) carrier.keptAloft = false;
  if (carrier.fall) return void Object.assign(carrier.fall, details);

  const fall: Fall = {
    from: carrier.altitude,
    onto: null,
    forced: null,
    dropped: null,
    ...details,
  };
  carrier.fall = fall;
  const cause = causeOfFall(fight.battle, group, fight.table);
  if (cause) begin(fight, group, cause, fall);
  else carrier.fall = null;
}

/** The drop that is due at this edge of a creature's turn, if any. Nobody drops twice on one turn. */
export function dropOnTurn(fight: Fight, flyer: Flyer, edge: 'start' | 'end' | 'now'): void {
  const group = groupOf(fight.battle, flyer);
  const { fall, feather } = group.carrier;
  if (!fall || fall.dropped === fight.battle.scene.tick) return;
  if (edge !== 'now' && victim(group) !== flyer) return;

  // At every rate a stall costs one drop, as its next turn starts, so allies have a round to help.
  const stalled = fall.forced === 'stall';
  if (edge !== 'now' && edge !== (stalled ? 'start' : dropEdge(fight.table.fallRate, feather)))
    return;
  drop(fight, group, fall);
  if (stalled) fall.forced = null;
}

function forcedCauseHasPassed({ battle }: Fight, flyer: Flyer): boolean {
  if (flyer.fall?.forced === 'gale') return windOn(battle.scene, flyer) !== 'stopped';
  return flyer.fall?.forced === 'gap' && fitsGap(flyer.stats.size, flyer.gap ?? Infinity);
}

export function settleFalls(fight: Fight): void {
  const { battle } = fight;
  for (const group of groups(battle)) {
    const { carrier } = group;
    if (carrier.on?.kind === 'deck') carrier.altitude = fight.ship(carrier.on.id).altitude;
    moveTo(group, carrier.altitude);
    for (const member of group.members) if (member.on) member.fall = null;

    const { fall } = carrier;
    if (fall && forcedCauseHasPassed(fight, carrier)) fall.forced = null;
    const cause = causeOfFall(battle, group, fight.table);
    if (fall && carrier.altitude <= floorOf(battle, carrier)) {
      land(fight, group, fall);
    } else if (fall && !cause) {
      Object.assign(carrier, { fall: null, feather: 0 });
      fight.say(`${carrier.name} catches itself at ${fight.length(carrier.altitude)}, unhurt.`);
    } else if (cause && !fall) {
      startFall(fight, carrier, {});
    }
  }
}
