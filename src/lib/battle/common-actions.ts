/** Actions on the battle as a whole, or on a ship and a creature alike. */
import { SUBSYSTEMS, subsystemRule, type Subsystem } from '$lib/rules/ships/subsystems';
import { describeRules, ruleSettings, type RuleSettings } from '$lib/rules/settings';
import type { Combatant } from './combatant';
import { refuse, type BattleDraft } from './draft';
import { combatants, asAdded, noteKey } from './lookup';
import { isSeen } from './visibility';
import { settle } from './settle';
import type { Creature } from './sky/creature';
import { groupOf } from './sky/groups';
import { detach } from './sky/grips';
import { moveTo } from './space';
import { keepPlace } from './turns/departed';
import { leaveTurn } from './turns/turn';

export function renameBattle(draft: BattleDraft, { name }: { name: string }): string {
  draft.battle.scene.name = name;
  draft.say(`The battle is now called ${name}.`);
  return 'Rename battle';
}

export function setRules(draft: BattleDraft, { rules }: { rules: RuleSettings }): string {
  const { scene } = draft.battle;
  draft.say(`This battle now plays with ${describeRules(rules, scene.rules, draft.units)}.`);
  scene.rules = ruleSettings(rules);
  return 'Rule change';
}

export type Identity = Pick<Combatant, 'name' | 'side' | 'hidden'>;

export function identify(
  draft: BattleDraft,
  { id, name, side, hidden }: { id: string } & Partial<Identity>,
): string {
  const someone = draft.combatant(id);
  const was = { ...someone };
  if (name !== was.name && combatants(draft.battle).some((other) => other.name === name)) {
    refuse(`Another in this battle is called ${name}.`);
  }
  Object.assign(someone, {
    name: name ?? was.name,
    side: side ?? was.side,
    hidden: hidden ?? was.hidden,
  });
  if (someone.name !== was.name) draft.say(`${was.name} is now called ${someone.name}.`);
  if (someone.side !== was.side) draft.say(`${someone.name}’s side is now ${someone.side}.`);
  if (someone.hidden !== was.hidden) {
    draft.say(`${someone.name} is ${hidden ? 'hidden from' : 'shown to'} the players.`);
  }
  return someone.name === was.name ? `Edit ${was.name}` : `Rename ${was.name}`;
}

export function note(
  draft: BattleDraft,
  { id, system = null, text }: { id: string; system?: Subsystem | null; text: string },
): string {
  const { name } = draft.combatant(id);
  if (text) draft.battle.notes[noteKey(id, system)] = text;
  else delete draft.battle.notes[noteKey(id, system)];
  const part = system ? `’s ${subsystemRule(system, draft.ship(id).vessel.surface).name}` : '';
  draft.say(`The note on ${name}${part} is ${text ? 'written' : 'erased'}.`);
  return `Note on ${name}`;
}

export function setHidden(
  draft: BattleDraft,
  { ids, hidden }: { ids: string[]; hidden: boolean },
): string {
  const named = ids.map(draft.combatant);
  for (const { id } of named) identify(draft, { id, hidden });
  return `${hidden ? 'Hide' : 'Show'} ${named.length > 1 ? named.length : named[0]?.name}`;
}

/** Taking a ship off the board must neither drop its crew nor show those whom it hid. */
function setDown(draft: BattleDraft, creature: Creature): void {
  for (const member of groupOf(draft.battle, creature).members) {
    member.hidden = !isSeen(draft.battle, member.id);
  }
  creature.on = null;
  moveTo(draft.battle, creature, 0);
  draft.say(`${creature.name} is set down on the ground.`);
}

export function remove(draft: BattleDraft, { id }: { id: string }): string {
  const { battle } = draft;
  const someone = draft.combatant(id);
  draft.say(`${someone.name} leaves the battle.`);
  keepPlace(battle, someone);
  for (const creature of asAdded(battle.creatures).filter(({ on }) => on?.id === id)) {
    (creature.on?.kind === 'deck' ? setDown : detach)(draft, creature);
  }
  if (battle.scene.lair === id) battle.scene.lair = null;
  delete battle.ships[id];
  delete battle.creatures[id];
  for (const system of [null, ...SUBSYSTEMS]) delete battle.notes[noteKey(id, system)];
  for (const clock of Object.values(battle.clocks)) {
    if (clock.ship === id) delete battle.clocks[clock.id];
  }
  for (const lashing of Object.values(battle.lashings)) {
    if (lashing.ships.includes(id)) delete battle.lashings[lashing.id];
  }
  // Whatever its going ends must have ended before the next turn brings a drop.
  settle(draft);
  leaveTurn(draft, id);
  return `Remove ${someone.name}`;
}
