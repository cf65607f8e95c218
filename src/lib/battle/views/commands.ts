/** The buttons of a creature's card and menu. */
import type { Tone } from '$lib/rules/ruling';
import type { TableSettings } from '$lib/rules/settings';
import type { Battle } from '../battle';
import type { Action } from '../decide';
import { featherOf } from '../effects/effect';
import { catchPairs, friendsToCatch } from '../sky/catchers';
import type { Creature } from '../sky/creature';
import { doing } from '../sky/groups';

type CreatureSheet =
  | 'Catch'
  | 'Counters'
  | 'Dive'
  | 'DropObject'
  | 'EditCreature'
  | 'Falling'
  | 'Gap'
  | 'Grapple'
  | 'Note'
  | 'Ride'
  | 'Save';

export type Does = { action: Action } | { opens: CreatureSheet } | { overboardFrom: string };
export type Command = { name: string } & Does;

/** A line on the card, with the buttons that deal with it. */
export interface Notice {
  text: string;
  title?: string;
  tone: Tone;
  commands: Command[];
}

const CATCH: Command = { name: 'Catch', opens: 'Catch' };

export function notices(
  battle: Battle,
  creature: Creature,
  table: TableSettings,
  falling: string | null,
): Notice[] {
  const { id, on } = creature;
  const found: Notice[] = [];
  const release: Action = { type: 'release', creature: id };
  if (on?.kind === 'held' && on.caught) {
    found.push({ text: 'Carried.', tone: 'good', commands: [{ name: 'Let go', action: release }] });
  } else if (on?.kind === 'held') {
    const text = `Grappled${on.dc === null ? '' : `, escape DC ${on.dc}`}.`;
    found.push({
      text,
      tone: 'warn',
      commands: [{ name: 'Let go, or break free', action: release }],
    });
  }
  if (on?.kind === 'clinging') {
    const [text, name, choice] =
      on.choice === 'half'
        ? (['The flyer breaks free with disadvantage.', 'Drag it down', 'fall'] as const)
        : (['The flyer cannot break free.', 'Allow half speed', 'half'] as const);
    const other: Command = { name, action: { type: 'cling', creature: id, choice } };
    found.push({ text, tone: 'warn', commands: [other, { name: 'Comes off', action: release }] });
  }
  if (falling) {
    const commands: Command[] = [{ name: 'Change the fall', opens: 'Falling' }];
    if (catchPairs(battle, creature, table).length > 0) commands.unshift(CATCH);
    if (!featherOf(creature)) {
      commands.unshift({ name: 'Feather fall', action: { type: 'featherFall', creatures: [id] } });
    }
    found.push({ title: 'Falling:', text: falling, tone: 'bad', commands });
  }
  const fallers = friendsToCatch(battle, creature, table);
  if (fallers.length > 0) {
    const who = fallers.length > 2 ? `${fallers.length} are` : doing(fallers, 'is', 'are');
    found.push({ text: `${who} falling.`, tone: 'warn', commands: [CATCH] });
  }
  return found;
}
