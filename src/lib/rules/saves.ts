/** What a creature's conditions do to its saving throw, and what the result leaves of the damage. */
import type { Ability } from './abilities';
import type { Condition } from './conditions';
import type { Share } from './damage';
import { exhaustionOnRoll } from './exhaustion';
import type { Edition } from './settings';

const CANNOT_DODGE: readonly Condition[] = ['paralyzed', 'petrified', 'stunned', 'unconscious'];

export interface SaveInput {
  /** `null` for a death save, or where nobody has said. */
  ability: Ability | null;
  conditions: readonly Condition[];
  exhaustion: number;
}

export interface Hindrance {
  /** The condition that makes it fail, whatever it rolls. */
  fails: Condition | null;
  disadvantage: boolean;
  penalty: number;
}

export function saveHindrance(
  { ability, conditions, exhaustion }: SaveInput,
  edition: Edition,
): Hindrance {
  const bodily = ability === 'str' || ability === 'dex';
  const { disadvantage, penalty } = exhaustionOnRoll(exhaustion, 'save', edition);
  return {
    fails: (bodily && conditions.find((name) => CANNOT_DODGE.includes(name))) || null,
    disadvantage: disadvantage || (ability === 'dex' && conditions.includes('restrained')),
    penalty,
  };
}

/** `half` is whether a success takes half. Evasion helps only with a Dexterity save for half. */
export function shareAfterSave(
  { ability, half }: { ability: Ability; half: boolean },
  saved: boolean,
  evasion: boolean,
): Share {
  if (evasion && half && ability === 'dex') return saved ? 'none' : 'half';
  if (!saved) return 'all';
  return half ? 'half' : 'none';
}
