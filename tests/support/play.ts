/** A battle to play in unit tests, where a ship's or creature's id is the short name given to it. */
import { newBattle } from '../../src/lib/battle/battle';
import { decide, type Action } from '../../src/lib/battle/decide';
import { asAdded } from '../../src/lib/battle/lookup';
import { blankStats, type Stats } from '../../src/lib/creatures/stats';
import { ROSTER } from '../../src/lib/rules/ships/roster';
import { DEFAULT_TABLE, type RuleSettings } from '../../src/lib/rules/settings';

export const vessel = (name: string) => ROSTER.find((each) => each.name === name)!;

export const stats = (given: Partial<Stats> & { str?: number } = {}): Stats => {
  const { str = 10, ...rest } = given;
  return {
    ...blankStats(),
    fly: 60,
    hp: 100,
    abilities: { ...blankStats().abilities, str },
    ...rest,
  };
};

export const DRAGON = stats({ size: 'huge', age: 'adult', fly: 80, str: 25, hp: 225 });

export class Play {
  battle;
  said = '';
  rolls = [];

  constructor(rules: Partial<RuleSettings> = {}) {
    this.battle = newBattle('Test', { ...DEFAULT_TABLE, ...rules });
  }

  do(...actions: Action[]) {
    for (const action of actions) {
      const decided = decide(this.battle, action);
      if (!decided.ok) throw new Error(decided.problem);
      ({ battle: this.battle, text: this.said, rolls: this.rolls } = decided.value);
    }
    return this;
  }

  ship(id: string, name: string, altitude = 0) {
    return this.do(
      { type: 'addShip', id, vessel: vessel(name) },
      { type: 'move', id, to: altitude },
    );
  }

  creature(id: string, given: Stats, altitude = 0, aboard: string | null = null) {
    return this.add(id, { stats: given }, altitude, aboard);
  }

  /** `details` are its stats, and any of its text and side. */
  add(id: string, details, altitude = 0, aboard: string | null = null) {
    const creatures = [{ id, name: id, ...details }];
    return this.do({ type: 'addCreatures', creatures, altitude, aboard });
  }

  next(turns = 1) {
    return this.do(...Array<Action>(turns).fill({ type: 'nextTurn' }));
  }

  /** Answers the newest prompt of that kind. */
  answer(kind: string, well: boolean) {
    return this.do({ type: 'answer', prompt: this.prompt(kind).id, attempt: { succeeds: well } });
  }

  prompt(kind: string) {
    const found = asAdded(this.battle.prompts).findLast((prompt) => prompt.kind === kind);
    if (!found) throw new Error(`No ${kind} is due, only: ${this.due}`);
    return found;
  }

  get due() {
    return asAdded(this.battle.prompts).map(({ creature, kind }) => `${creature} ${kind}`);
  }

  get ships() {
    return this.battle.ships;
  }

  get creatures() {
    return this.battle.creatures;
  }

  get clocks() {
    return asAdded(this.battle.clocks);
  }
}
