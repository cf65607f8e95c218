/** How long an effect lasts, as the GM or a stat block says it. */
import type { Ability } from '$lib/rules/abilities';
import type { BattleDraft } from '../draft';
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
