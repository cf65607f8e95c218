import { highest, lowest, type Dice } from '$lib/core/dice';
import { atLeast } from '$lib/core/distribution';
import { afterDamage, type Gauges } from './damage';
import { health, type Subsystem } from './subsystems';

/** Chances given that it hits; `null` for what has already happened, or is not aimed at. */
export interface BroadsideOdds {
  degrade: number | null;
  fail: number | null;
  finish: number | null;
}

export function broadsideOdds(
  dice: Dice,
  target: Gauges,
  system: Subsystem | null,
  share: number | null,
): BroadsideOdds {
  const reaches = atLeast(dice);

  /**
   * More damage never undoes an outcome, so the least total that brings it about is found by
   * halving.
   */
  function chance(outcome: (gauges: Gauges) => boolean): number | null {
    if (outcome(target)) return null;
    let [low, high] = [Math.max(0, lowest(dice)), highest(dice) + 1];
    while (low < high) {
      const total = Math.floor((low + high) / 2);
      if (outcome(afterDamage(target, total, system, share ?? total))) high = total;
      else low = total + 1;
    }
    return reaches(low);
  }

  return {
    degrade: system && chance(({ systems }) => health(systems[system]) !== 'sound'),
    fail: system && chance(({ systems }) => health(systems[system]) === 'failed'),
    finish: chance(({ hp }) => hp === 0),
  };
}
