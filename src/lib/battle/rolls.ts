/** An action carries what its dice showed. These say what that comes to, and put the roll in the log. */
import { formatDice, type Dice } from '$lib/core/dice';
import { couldShow, totalOf, type Rolled } from '$lib/core/rolled';
import { signed } from '$lib/core/words';
import { d20Result, TWO_D20, type D20Result, type D20Test } from '$lib/rules/d20';
import { refuse, type BattleDraft } from './draft';

/** An attack, check or save: the faces from `rollD20s`, or the GM's word after a roll at the table. */
export type Attempt = { faces: number[] } | { succeeds: boolean };

/** Another tab may have changed the battle, and so the dice, since they were rolled. */
function checkFaces(dice: Dice, faces: number[]): void {
  if (!couldShow(dice, faces)) refuse(`That is not a roll of ${formatDice(dice)}. Roll again.`);
}

export function resolveDice(draft: BattleDraft, dice: Dice, rolled: Rolled): number {
  const total = totalOf(dice, rolled);
  if ('faces' in rolled) {
    checkFaces(dice, rolled.faces);
    draft.rolls.push({ dice: formatDice(dice), total, faces: rolled.faces });
  }
  return total;
}

export function rollTest(draft: BattleDraft, test: D20Test, rolled: number[]): D20Result {
  checkFaces(TWO_D20, rolled);
  const result = d20Result(test, rolled);
  const { faces, total } = result;
  const edge = faces.length > 1 ? ` with ${test.edge}` : '';
  draft.rolls.push({ dice: `d20 ${signed(test.bonus)}${edge}`, total, faces });
  return result;
}

/** Whether it succeeds. `test` is `null` where its numbers are not known, so that only the GM can say. */
export function resolveAttempt(
  draft: BattleDraft,
  test: D20Test | null,
  attempt: Attempt,
): boolean {
  if ('succeeds' in attempt) return attempt.succeeds;
  if (!test) refuse('Its bonus is not known, so roll that at the table.');
  return rollTest(draft, test, attempt.faces).succeeds;
}
