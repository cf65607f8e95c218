import { LIMITS } from '$lib/rules/limits';
import type { Table } from '$lib/rules/table';
import { formatLength, type Units } from '$lib/rules/units';
import type { Battle } from './battle';
import type { Combatant } from './combatant';
import { combatant, combatants, nextOrder } from './lookup';
import { unusedName } from './names';
import type { Clock } from './ships/clock';
import type { Ship } from './ships/ship';
import type { Flyer } from './sky/flyer';

/** Thrown by `refuse`, and turned into a value by `decide`. */
export class Refusal extends Error {}

export function refuse(problem: string): never {
  throw new Refusal(problem);
}

/** A battle while one action is applied to it: a private copy to change, and what has been said. */
export class Fight {
  readonly battle: Battle;
  readonly sentences: string[] = [];

  constructor(
    readonly before: Battle,
    readonly units: Units,
  ) {
    this.battle = structuredClone(before);
  }

  get table(): Table {
    return { ...this.battle.scene.rules, units: this.units };
  }

  say(sentence: string): void {
    this.sentences.push(sentence);
  }

  length = (feet: number): string => formatLength(feet, this.units);

  ship = (id: string): Ship => this.battle.ships[id] ?? refuse('That ship has left the battle.');

  flyer = (id: string): Flyer =>
    this.battle.flyers[id] ?? refuse('That flyer has left the battle.');

  combatant = (id: string): Ship | Flyer =>
    combatant(this.battle, id) ?? refuse('That one has left the battle.');

  clock = (id: string): Clock => this.battle.clocks[id] ?? refuse('That clock is gone.');

  /** The common part of a newcomer. */
  newcomer(id: string, name: string): Combatant {
    const present = combatants(this.battle);
    if (present.length >= LIMITS.combatants) {
      refuse(`A battle holds at most ${LIMITS.combatants} ships and flyers.`);
    }
    return {
      id,
      order: nextOrder(present),
      name: unusedName(name, new Set(present.map((other) => other.name))),
      side: 'neutral',
      hidden: false,
      initiative: null,
      altitude: 0,
    };
  }
}
