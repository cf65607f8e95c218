/** How a faller comes down, one drop at a time. The calculator and the fight both use this. */
import type { FallRate } from './settings';
import { reaches, tidy } from '$lib/core/units';

export const FEATHER_FALL = { feet: 60, rounds: 10, targets: 5, range: 60 } as const;

interface Rate {
  feet: number;
  /** Whether the first drop comes as the fall starts, before any turn of the faller's. */
  atOnce: boolean;
  /** The edge of the faller's turn at which it drops. */
  edge: 'start' | 'end';
}

export const RATES: Record<FallRate, Rate> = {
  '600': { feet: 600, atOnce: false, edge: 'start' },
  '500': { feet: 500, atOnce: true, edge: 'end' },
  instant: { feet: Infinity, atOnce: true, edge: 'start' },
};

/** Heights are above whatever the faller will hit. */
export interface Descent {
  height: number;
  /** The height from which damage counts. */
  from: number;
  /** Drops of feather fall that are left. */
  feather: number;
  /** How far each of those drops is, if it is some other slow descent. */
  pace?: number;
}

export const dropEdge = (rate: FallRate, feather: number): Rate['edge'] =>
  feather > 0 ? 'start' : RATES[rate].edge;

/** One drop. While feather fall lasts, no height counts towards damage. */
export function dropOnce(descent: Descent, rate: FallRate): Descent {
  const { height, feather, pace = FEATHER_FALL.feet } = descent;
  const feet = feather > 0 ? pace : RATES[rate].feet;
  const lower = reaches(feet, height) ? 0 : tidy(height - feet);
  return feather > 0
    ? { ...descent, height: lower, from: lower, feather: feather - 1 }
    : { ...descent, height: lower };
}

/** Whether a feather fall with so many drops left is still on at a landing so many drops away. */
export const featherLasts = (dropsLeft: number, dropsToGo: number): boolean =>
  dropsLeft >= dropsToGo;

/** Every drop from here to the landing. */
export function dropsToLanding(start: Descent, rate: FallRate): Descent[] {
  const drops: Descent[] = [];
  for (let now = start; now.height > 0; drops.push(now)) now = dropOnce(now, rate);
  return drops;
}
