/** The edges of turns and rounds, and all that comes due at each. */
import { list } from '$lib/rules/words';
import type { Fight } from '../fight';
import { combatant, inOrder, isShip, turnOrder } from '../lookup';
import { advance } from '../ships/ticking';
import { isOut } from '../ships/status';
import { changeReserve } from '../ships/reserve';
import type { Ship } from '../ships/ship';
import { settle } from '../settle';
import { dropOnTurn } from '../sky/falls';
import type { Ending, Flyer } from '../sky/flyer';
import { carrierOf } from '../sky/groups';
import { detach } from '../sky/holds';
import { raiseTurnPrompts } from '../sky/prompting';
import { actsWith, sameCrowd } from './crowds';

/** Ends the conditions that are due, and lets whoever they held down catch themselves. */
function expire(fight: Fight, isDue: (ending: Ending) => boolean): void {
  for (const flyer of inOrder(fight.battle.flyers)) {
    const due = flyer.conditions.filter(({ ends }) => ends && isDue(ends));
    flyer.conditions = flyer.conditions.filter((condition) => !due.includes(condition));
    for (const { name } of due) fight.say(`${flyer.name}: ${name} ends.`);
  }
  settle(fight);
}

function expireOnTurn(fight: Fight, of: string, edge: 'start' | 'end'): void {
  const { round, tick: now } = fight.battle.scene;
  expire(fight, (ends) => {
    if (ends.kind === 'save' || ends.of !== of) return false;
    return ends.kind === 'turn'
      ? ends.edge === edge && now > ends.after
      : edge === 'start' && round >= ends.round;
  });
}

export function beginRound(fight: Fight, inTurns: boolean): void {
  const { battle } = fight;
  const round = ++battle.scene.round;
  fight.say(`Round ${round}.`);
  for (const ship of inOrder(battle.ships)) {
    if (ship.leak && ship.reserve) changeReserve(fight, ship, -ship.leak);
  }
  for (const clock of inOrder(battle.clocks)) if (clock.perRound) advance(fight, clock);
  expire(fight, (ends) => {
    if (ends.kind === 'save') return false;
    const awaited = ends.of === null ? undefined : combatant(battle, ends.of);
    // A turn that will never come cannot end it, so the round does.
    if (ends.kind === 'turn') return !awaited;
    return round > ends.round || (round === ends.round && !(inTurns && awaited));
  });
}

export function beginTurn(fight: Fight, of: string, ordered: boolean): void {
  const { scene, flyers } = fight.battle;
  scene.tick++;
  scene.turn = { of, inOrder: ordered };
  fight.say(`${fight.combatant(of).name}’s turn.`);
  const flyer = flyers[of];
  if (flyer?.on?.kind === 'slipping') detach(fight, flyer);
  expireOnTurn(fight, of, 'start');
  if (!flyer) return;
  // Feather fall runs out in a minute, whether or not it is needed.
  if (flyer.feather && !carrierOf(fight.battle, flyer).fall) flyer.feather--;
  dropOnTurn(fight, flyer, 'start');
  settle(fight);
  raiseTurnPrompts(fight, flyer);
}

export function finishTurn(fight: Fight): void {
  const { scene, flyers } = fight.battle;
  if (!scene.turn) return;
  const { of } = scene.turn;
  expireOnTurn(fight, of, 'end');
  const flyer = flyers[of];
  if (flyer) {
    dropOnTurn(fight, flyer, 'end');
    flyer.moved = 0;
  }
  scene.turn = null;
}

/**
 * Who follows `of`, and whether a new round comes first. A ship that is out takes no turns, nor
 * does a flyer that has just acted with its crowd.
 */
function following(
  fight: Fight,
  of: string | undefined,
): { id: string; wraps: boolean } | undefined {
  const order = turnOrder(fight.battle);
  const at = order.findIndex(({ id }) => id === of);
  const last = order[at];
  const next = [...order.slice(at + 1), ...order.slice(0, at + 1)].find((one) =>
    isShip(one) ? !isOut(one) : !(last && actsWith(fight.battle, last, one)),
  );
  return next && { id: next.id, wraps: order.indexOf(next) <= at };
}

/** Said once a round, on the turn of the first of a crowd. */
function nameCrowd(fight: Fight, one: Ship | Flyer): void {
  const flyers = inOrder(fight.battle.flyers);
  const first = flyers.find(
    (other) => sameCrowd(one, other) && other.initiative === one.initiative,
  );
  if (first !== one) return;
  const others = flyers.filter((other) => actsWith(fight.battle, one, other));
  if (others.length) fight.say(`With it: ${list(others.map(({ name }) => name))}.`);
}

/** Gives whether there was anyone to take the turn. */
export function advanceTurn(fight: Fight): boolean {
  const { turn } = fight.battle.scene;
  const next = following(fight, turn?.inOrder ? turn.of : undefined);
  finishTurn(fight);
  if (next?.wraps) beginRound(fight, true);
  if (!next) return false;
  beginTurn(fight, next.id, true);
  nameCrowd(fight, fight.combatant(next.id));
  return true;
}

/** Moves the turn on from someone who is about to leave the battle. */
export function passTurnFrom(fight: Fight, id: string): void {
  const { scene, flyers } = fight.battle;
  if (scene.turn?.of !== id) return;
  // The rest of its crowd may have yet to act.
  if (flyers[id]) flyers[id].crowd = null;
  if (scene.turn.inOrder && following(fight, id)?.id !== id) advanceTurn(fight);
  else scene.turn = null;
}
