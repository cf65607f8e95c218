import type { Stats } from '$lib/creatures/creature';
import { ladenWeight } from '$lib/creatures/numbers';
import { SIZES, type Size } from '$lib/rules/sizes';
import { choice, count, length, optional, weight } from '$lib/ui/calculator';

/** The inputs that `carry` and `grapple` share, so that a link to one reads like a link to the other. */
export const CARRY_PARAMS = {
  size: choice('Size', SIZES, 'medium'),
  strength: count('Strength', 18),
  speed: length('Fly speed', 50),
  gear: weight('Own gear'),
  targetSize: choice('Passenger’s size', SIZES, 'medium'),
  targetWeight: optional(weight('Passenger, with gear')),
};

export const carrier = ({
  size,
  abilities,
  fly,
  gear,
}: Stats): { size: Size; strength: number | null; speed: number | null; gear: number } => ({
  size,
  strength: abilities.str,
  speed: fly,
  gear: gear ?? 0,
});

/** A passenger with no weight of its own is left blank, and so is assumed. */
export const passenger = (stats: Stats): { targetSize: Size; targetWeight: number | null } => ({
  targetSize: stats.size,
  targetWeight: ladenWeight(stats),
});
