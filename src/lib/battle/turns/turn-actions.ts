import { formatNumber, list } from '$lib/core/words';
import { refuse, type BattleDraft } from '../draft';
import { byInitiative, placeNewcomer, takesTurns } from './order';
import { combatant } from '../lookup';
import type { Scores } from './initiative';
import { LAIR } from './lair';
import { record } from './round';
import { advanceTurn, anyoneTakesTurns, finishTurn, giveTurn, passRound } from './turn';

export function nextTurn(draft: BattleDraft): string {
  if (!anyoneTakesTurns(draft)) refuse('There is nobody to take a turn. Add a flyer or a ship.');
  advanceTurn(draft);
  return 'Next turn';
}

export function nextRound(draft: BattleDraft): string {
  if (draft.battle.scene.turn?.inOrder)
    refuse('Turns are running, so Next turn moves the round on.');
  passRound(draft);
  return 'Next round';
}

/** Jumps the order if turns are running; otherwise it is a turn on its own. */
export function takeTurn(draft: BattleDraft, { id }: { id: string }): string {
  const { name } = draft.combatant(id);
  if (!takesTurns(draft.battle, id)) refuse(`${name} is out of the fight, and takes no turn.`);
  giveTurn(draft, id);
  return `${name}’s turn`;
}

/** Ends the open turn, and starts no other. */
export function endTurn(draft: BattleDraft): string {
  const { turn } = draft.battle.scene;
  if (!turn) refuse('It is nobody’s turn.');
  draft.say(turn.inOrder ? 'Turns stop.' : `${draft.combatant(turn.of).name}’s turn ends.`);
  finishTurn(draft);
  return turn.inOrder ? 'Stop turns' : 'End turn';
}

function setLair(draft: BattleDraft, owner: string | null): void {
  const { battle } = draft;
  const { scene } = battle;
  if (owner === scene.lair) return;
  const lair = owner && `The lair of ${draft.creature(owner).name} acts on ${LAIR.initiative}.`;
  draft.say(lair ?? 'The lair takes no more turns.');
  const acting = scene.turn?.inOrder && combatant(battle, scene.turn.of);
  if (acting && !scene.lair && byInitiative(LAIR, acting) < 0) record(battle, LAIR.id, 'missed');
  scene.lair = owner;
}

/** `lair` is the creature whose lair takes a turn. Left out, that stays as it is. */
export function setInitiative(
  draft: BattleDraft,
  { scores, lair }: { scores: Scores; lair?: string | null },
): string {
  if (lair !== undefined) setLair(draft, lair);
  const changed = Object.keys(scores)
    .map(draft.combatant)
    .filter(({ id, initiative }) => initiative !== scores[id]);
  for (const someone of changed) someone.initiative = scores[someone.id] ?? null;
  for (const someone of changed) placeNewcomer(draft.battle, someone);
  const said = changed.map(
    ({ name, initiative }) => `${name} ${initiative === null ? 'none' : formatNumber(initiative)}`,
  );
  if (said.length > 0) draft.say(`Initiative: ${list(said)}.`);
  return 'Initiative';
}
