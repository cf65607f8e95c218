import type { Roll } from '$lib/core/dice';
import { LIMITS } from '$lib/core/limits';
import type { TableSettings } from '$lib/rules/settings';
import { formatLength, type Units } from '$lib/core/units';
import type { Battle } from './battle';
import type { Combatant } from './combatant';
import { combatant, combatants, nextOrder } from './lookup';
import { nameAfterAll, unusedName } from './names';
import type { Clock } from './ships/clock';
import type { Ship } from './ships/ship';
import type { Creature } from './sky/creature';
import { record } from './turns/round';

/** Thrown by `refuse`, and turned into a value by `decide`. */
export class Refusal extends Error {}

export function refuse(problem: string): never {
  throw new Refusal(problem);
}

/** A roll as the log keeps it, under a name such as "3d6" or "d20 +5". */
export interface NamedRoll extends Roll {
  dice: string;
}

/** A battle while one action is applied to it: a private copy to change, and what is to be logged. */
export class BattleDraft {
  readonly battle: Battle;
  readonly sentences: string[] = [];
  readonly rolls: NamedRoll[] = [];

  constructor(
    readonly before: Battle,
    readonly units: Units,
  ) {
    // A stat block is replaced and never changed, so it need not be copied or read afresh.
    const { statBlocks, ...rest } = before;
    this.battle = { ...structuredClone(rest), statBlocks: { ...statBlocks } };
  }

  get table(): TableSettings {
    return { ...this.battle.scene.rules, units: this.units };
  }

  say(sentence: string): void {
    this.sentences.push(sentence);
  }

  length = (feet: number): string => formatLength(feet, this.units);

  ship = (id: string): Ship => this.battle.ships[id] ?? refuse('That ship has left the battle.');

  creature = (id: string): Creature =>
    this.battle.creatures[id] ?? refuse('That creature has left the battle.');

  combatant = (id: string): Ship | Creature =>
    combatant(this.battle, id) ?? refuse('That one has left the battle.');

  clock = (id: string): Clock => this.battle.clocks[id] ?? refuse('That clock is gone.');

  /** The names that are in use, by those who are here and those whose places are kept. */
  get names(): Set<string> {
    const { battle } = this;
    return new Set(
      [...combatants(battle), ...Object.values(battle.departed)].map(({ name }) => name),
    );
  }

  /** The common part of a newcomer. A hidden one is numbered last, so as to change no one's number. */
  newcomer(id: string, name: string, hidden = false): Combatant {
    const { battle } = this;
    const present = combatants(battle);
    if (present.length >= LIMITS.combatants) {
      refuse(`A battle holds at most ${LIMITS.combatants} ships and flyers.`);
    }
    if (battle.scene.turn?.inOrder) record(battle, id, 'joined');
    return {
      id,
      order: nextOrder([...present, ...Object.values(battle.departed)]),
      name: (hidden ? nameAfterAll : unusedName)(name, this.names),
      side: 'neutral',
      hidden,
      initiative: null,
      altitude: 0,
    };
  }
}
