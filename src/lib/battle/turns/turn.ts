/** Passing the turn on. Every place in the order comes up once a round, however the GM runs it. */
import { list } from '$lib/core/words';
import type { Battle } from '../battle';
import type { BattleDraft } from '../draft';
import { actors, combatants } from '../lookup';
import type { Creature } from '../sky/creature';
import { ridingPairs } from '../sky/mounts';
import { turnAsSeen } from '../visibility';
import { companions } from './crowds';
import { endOfTurn, startOfRound, startOfTurn } from './edges';
import { LAIR, lairOwner } from './lair';
import { stillToCome, takesTurns } from './order';
import { record, thisRound } from './round';

export function finishTurn(draft: BattleDraft): void {
  const { scene } = draft.battle;
  for (const id of actors(scene)) endOfTurn(draft, id);
  scene.turn = null;
}

/** Ends the open turn, and gives the places that are left in the round. */
function moveOn(draft: BattleDraft): string[] {
  const left = stillToCome(draft.battle);
  finishTurn(draft);
  draft.battle.scene.tick++;
  return left;
}

/** A place that goes by with no turn taken still brings whatever that turn would have. */
function pass(draft: BattleDraft, id: string): void {
  startOfTurn(draft, id);
  endOfTurn(draft, id);
}

export function passRound(draft: BattleDraft): void {
  for (const id of moveOn(draft)) pass(draft, id);
  startOfRound(draft);
}

const hasTurnToCome = (battle: Battle, { id }: Creature): boolean =>
  takesTurns(battle, id) && stillToCome(battle).includes(id);

/** Those who act on the turn at this place, of whom a rider goes before its mount. */
export function sharingTurn(battle: Battle, creature: Creature): Creature[] {
  const pairs = ridingPairs(battle).filter(({ controlled }) => controlled);
  const { rider, mount } = pairs.find((pair) => [pair.rider, pair.mount].includes(creature)) ?? {};
  if (!rider || !mount) {
    const isPaired = (one: Creature): boolean =>
      pairs.some((pair) => pair.rider === one || pair.mount === one);
    return [creature, ...companions(battle, creature).filter((one) => !isPaired(one))];
  }
  return [rider, mount].filter((one) => one === creature || hasTurnToCome(battle, one));
}

function beginLairTurn(draft: BattleDraft, { id, name }: Creature): void {
  const seen = turnAsSeen(draft.before);
  draft.battle.scene.turn = { of: id, inOrder: true, lair: true, with: [], seen };
  record(draft.battle, LAIR.id, 'acted');
  draft.say(`The lair of ${name} acts.`);
}

/** Who shares a turn is settled as it begins, so that nothing done on it gives or costs anyone one. */
function beginTurn(draft: BattleDraft, place: string, inOrder: boolean): void {
  const { battle } = draft;
  if (place === LAIR.id) return beginLairTurn(draft, lairOwner(battle)!);
  const creature = battle.creatures[place];
  const [first = draft.combatant(place), ...others] =
    creature && inOrder ? sharingTurn(battle, creature) : [];
  const seen = turnAsSeen(draft.before);
  battle.scene.turn = {
    of: first.id,
    inOrder,
    lair: false,
    with: others.map(({ id }) => id),
    seen,
  };
  for (const id of actors(battle.scene)) record(battle, id, 'acted');
  draft.say(`${first.name}’s turn.`);
  if (others.length > 0) draft.say(`With it: ${list(others.map(({ name }) => name))}.`);
  for (const id of actors(battle.scene)) startOfTurn(draft, id);
}

/** Passes over the places that take no turn, as far as the first that does. */
function nextToAct(draft: BattleDraft, places: string[]): string | undefined {
  for (const id of places) {
    if (takesTurns(draft.battle, id)) return id;
    record(draft.battle, id, 'acted');
    pass(draft, id);
  }
}

export const anyoneTakesTurns = ({ battle }: BattleDraft): boolean =>
  combatants(battle).some(({ id }) => takesTurns(battle, id));

export function advanceTurn(draft: BattleDraft): void {
  let next = nextToAct(draft, moveOn(draft));
  if (!next) {
    startOfRound(draft);
    next = nextToAct(draft, stillToCome(draft.battle));
  }
  if (next) beginTurn(draft, next, true);
}

/** Nobody has two turns in a round, so a second is its turn in the next. */
export function giveTurn(draft: BattleDraft, id: string): void {
  const { battle } = draft;
  const inOrder = battle.scene.turn?.inOrder ?? false;
  if (thisRound(battle, id, 'acted')) passRound(draft);
  else moveOn(draft);
  beginTurn(draft, id, inOrder);
}

/** Takes the open turn from someone who has just been removed. */
export function leaveTurn(draft: BattleDraft, id: string): void {
  const { turn } = draft.battle.scene;
  if (!turn || (turn.lair && turn.of !== id)) return;
  const [first, ...others] = actors(draft.battle.scene).filter((actor) => actor !== id);
  if (first) Object.assign(turn, { of: first, with: others });
  else if (turn.inOrder && anyoneTakesTurns(draft)) advanceTurn(draft);
  else finishTurn(draft);
}
