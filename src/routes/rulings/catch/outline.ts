/** The shape of what a catcher can reach, seen from the side, in feet across and below. */
import type { Way } from '$lib/rules/catch-reach';
import type { Diagonals } from '$lib/rules/settings';

export type Point = [across: number, below: number];

/** The distance to a point by each diagonal rule, before it is rounded to feet or squares. */
const MEASURES: Record<Diagonals, (long: number, short: number) => number> = {
  longest: (long) => long,
  alternating: (long, short) => long + short / 2,
  true: Math.hypot,
};

const DEGREES_A_STEP = 5;

/** Its outline, from straight below the catcher to straight above. A Dive stops at 45°. */
export function zone(way: Way, limit: number, diagonals: Diagonals): Point[] {
  const steps = (way === 'dive' ? 45 : 180) / DEGREES_A_STEP;
  const edge = Array.from({ length: steps + 1 }, (_, step): Point => {
    const angle = (step * DEGREES_A_STEP * Math.PI) / 180;
    const [across, below] = [Math.sin(angle), Math.cos(angle)];
    const sides = [across, Math.abs(below)];
    const scale = limit / MEASURES[diagonals](Math.max(...sides), Math.min(...sides));
    return [across * scale, below * scale];
  });
  return [[0, 0], ...edge];
}
