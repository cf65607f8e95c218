/** How long an effect lasts, as the GM or a stat block says it. */
import type { Ability } from '$lib/rules/abilities';
import type { Battle } from '../battle';
import type { BattleDraft } from '../draft';
import { combatant } from '../lookup';
import type { Effect } from './effect';

export type Duration =
  | { kind: 'save'; ability?: Ability | null; dc?: number | null }
  | { kind: 'rounds'; rounds: number }
  | { kind: 'turn'; edge: 'start' | 'end'; of: string };

/** The parts of an effect that make it last that long from now. */
export function timed(
  draft: BattleDraft,
  duration: Duration | null = null,
): Pick<Effect, 'ends' | 'save'> {
  const { round, tick, turn } = draft.battle.scene;
  switch (duration?.kind) {
    case undefined:
      return { ends: null, save: null };
    case 'save': {
      const { ability = null, dc = null } = duration;
      return { ends: null, save: { kind: 'save', ability, dc } };
    }
    case 'rounds': {
      const of = turn && !turn.lair ? turn.of : null;
      return { ends: { kind: 'rounds', round: round + duration.rounds, of }, save: null };
    }
    case 'turn':
      return {
        ends: { ...duration, of: draft.combatant(duration.of).id, after: tick },
        save: null,
      };
  }
}

/** ", save ends" or ", to round 4": words to follow an effect's name. */
export function describeLasting(battle: Battle, { ends, save }: Effect): string {
  if (save) return save.kind === 'save' ? ', save ends' : ', until it breaks free';
  switch (ends?.kind) {
    case undefined:
      return '';
    case 'rounds':
      return `, to round ${ends.round}`;
    case 'turn': {
      const whose = combatant(battle, ends.of) ?? battle.departed[ends.of];
      return `, to the ${ends.edge} of ${whose?.name}’s turn`;
    }
  }
}
