import { list } from '$lib/rules/words';
import { refuse, type Fight } from '../fight';
import { advanceTurn, beginRound, changeTurn, finishTurn } from './turn';

export function nextTurn(fight: Fight): string {
  if (!advanceTurn(fight)) refuse('There is nobody to take a turn. Add a flyer or a ship.');
  return 'Next turn';
}

export function nextRound(fight: Fight): string {
  if (fight.battle.scene.turn?.inOrder)
    refuse('Turns are running, so Next turn moves the round on.');
  finishTurn(fight);
  beginRound(fight, false);
  return 'Next round';
}

/** Jumps the order if turns are running; otherwise it is a turn on its own. */
export function takeTurn(fight: Fight, { id }: { id: string }): string {
  const ordered = fight.battle.scene.turn?.inOrder ?? false;
  changeTurn(fight, id, ordered);
  return `${fight.combatant(id).name}’s turn`;
}

/** Ends the open turn, and starts no other. */
export function endTurn(fight: Fight): string {
  const { turn } = fight.battle.scene;
  if (!turn) refuse('It is nobody’s turn.');
  fight.say(turn.inOrder ? 'Turns stop.' : `${fight.combatant(turn.of).name}’s turn ends.`);
  finishTurn(fight);
  return turn.inOrder ? 'Stop turns' : 'End turn';
}

export function setInitiative(
  fight: Fight,
  { scores }: { scores: Record<string, number | null> },
): string {
  const set = Object.entries(scores).map(([id, score]) => {
    const someone = fight.combatant(id);
    someone.initiative = score;
    return `${someone.name} ${score ?? 'none'}`;
  });
  fight.say(`Initiative: ${list(set)}.`);
  return 'Initiative';
}
