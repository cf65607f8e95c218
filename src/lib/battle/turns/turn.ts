/** The edges of turns and rounds, and all that comes due at each. */
import { list } from '$lib/rules/words';
import type { Turn } from '../battle';
import type { Fight } from '../fight';
import { combatant, inOrder, isShip, turnOrder } from '../lookup';
import { advance } from '../ships/ticking';
import { isOut } from '../ships/status';
import { changeReserve } from '../ships/reserve';
import { settle } from '../settle';
import { dropOnTurn } from '../sky/falls';
import type { Ending, Flyer } from '../sky/flyer';
import { carrierOf } from '../sky/groups';
import { detach } from '../sky/holds';
import { raiseTurnPrompts } from '../sky/prompting';
import { companions, haveShared, toPassOver } from './crowds';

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

/** Who shares a turn is settled as it begins, so that nothing done on it gives or costs anyone one. */
function gatherCrowd(fight: Fight, flyer: Flyer, turn: Turn): void {
  const others = companions(fight.battle, flyer).filter(({ id }) => !turn.done?.includes(id));
  if (others.length === 0) return;
  turn.with = others.map(({ id }) => id);
  fight.say(`With it: ${list(others.map(({ name }) => name))}.`);
}

function beginTurn(fight: Fight, turn: Turn): void {
  const { scene, flyers } = fight.battle;
  const { of } = turn;
  scene.tick++;
  scene.turn = turn;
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
  if (turn.inOrder) gatherCrowd(fight, flyer, turn);
}

export function finishTurn(fight: Fight): void {
  const { scene, flyers } = fight.battle;
  if (!scene.turn) return;
  const { of, with: others = [] } = scene.turn;
  expireOnTurn(fight, of, 'end');
  for (const flyer of [of, ...others].flatMap((id) => flyers[id] ?? [])) {
    if (carrierOf(fight.battle, flyer).fall) dropOnTurn(fight, flyer, 'end');
    flyer.moved = 0;
  }
  scene.turn = null;
}

/** Ends the open turn and begins that of `of`, with a new round between them if the order `wraps`. */
export function changeTurn(fight: Fight, of: string, ordered: boolean, wraps = false): void {
  const done = wraps ? [] : toPassOver(fight.battle, of);
  finishTurn(fight);
  if (wraps) beginRound(fight, true);
  beginTurn(fight, { of, inOrder: ordered, ...(done.length > 0 && { done }) });
}

/**
 * Who follows `of`, and whether a new round comes first. A ship that is out takes no turns, nor
 * does a flyer that has acted with its crowd this round.
 */
function following(
  fight: Fight,
  of: string | undefined,
): { id: string; wraps: boolean } | undefined {
  const order = turnOrder(fight.battle);
  const at = order.findIndex(({ id }) => id === of);
  const shared = haveShared(fight.battle.scene);
  const toCome = order.slice(at + 1).filter(({ id }) => !shared.includes(id));
  const next = [...toCome, ...order].find((one) => !(isShip(one) && isOut(one)));
  return next && { id: next.id, wraps: !toCome.includes(next) };
}

/** Gives whether there was anyone to take the turn. */
export function advanceTurn(fight: Fight): boolean {
  const { turn } = fight.battle.scene;
  const next = following(fight, turn?.inOrder ? turn.of : undefined);
  if (next) changeTurn(fight, next.id, true, next.wraps);
  else finishTurn(fight);
  return next !== undefined;
}

/** Moves the turn on from someone who is about to leave the battle. */
export function passTurnFrom(fight: Fight, id: string): void {
  const { scene, flyers } = fight.battle;
  if (scene.turn?.of !== id) return;
  // Those who share its turn may have yet to act, and it joins nobody on its way out.
  delete scene.turn.with;
  if (flyers[id]) flyers[id].crowd = null;
  if (scene.turn.inOrder && following(fight, id)?.id !== id) advanceTurn(fight);
  else scene.turn = null;
}
