import type { Edition } from '$lib/rules/settings';
import type { Vessel } from '$lib/rules/ships/roster';
import type { Candidates } from './names';
import type { TypedNumber } from './tokens';
import type { Sense } from './vocabulary';

/** A word or phrase of a question, with all that it could mean. */
export interface Clue {
  text: string;
  senses: readonly Sense[];
  negated?: true;
  amount?: TypedNumber;
  /** The word that says what its number is. */
  label?: Clue;
  dice?: true;
  edition?: Edition;
  names?: Candidates;
  vessel?: Vessel;
}
