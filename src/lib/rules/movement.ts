/** What wind and a load leave of a flyer's movement. */
import type { Tone, Working } from './ruling';
import { sizesLarger, type Size } from './sizes';
import type { Edition } from './settings';
import { roundLength, tidy, type Units, type WindUnit } from '$lib/core/units';

/** Above the limit is difficult terrain; above twice the limit, no movement. */
export const WIND_BANDS = [
  { sizes: ['tiny', 'small'], mph: 30, kph: 48 },
  { sizes: ['medium', 'large'], mph: 50, kph: 80 },
  { sizes: ['huge', 'gargantuan'], mph: 75, kph: 120 },
] as const satisfies { sizes: Size[]; mph: number; kph: number }[];

/** A wind keeps the unit that it was given in, because converting would flip rulings. */
export interface Wind {
  speed: number;
  unit: WindUnit;
}

export type WindEffect = 'clear' | 'difficult' | 'stopped';

export const WIND_EFFECTS: Record<WindEffect, { name: string; tone: Tone }> = {
  clear: { name: 'Clear', tone: 'good' },
  difficult: { name: 'Difficult terrain', tone: 'warn' },
  stopped: { name: 'No movement', tone: 'bad' },
};

export function windLimits(size: Size, unit: WindUnit): { difficult: number; stopped: number } {
  const limit = WIND_BANDS.find((band) => band.sizes.some((each) => each === size))![unit];
  return { difficult: limit, stopped: limit * 2 };
}

export function windEffect(size: Size, wind: Wind, ignoresWind = false): WindEffect {
  const limits = windLimits(size, wind.unit);
  if (ignoresWind || wind.speed <= limits.difficult) return 'clear';
  return wind.speed <= limits.stopped ? 'difficult' : 'stopped';
}

/** The wind, for a ruling that is about something else. */
export interface Windy {
  /** What it does to a flyer of this size. */
  wind?: WindEffect;
  ignoresWind?: boolean;
}

/** What the wind does to this flyer, with a step that says so. */
export function feelWind(w: Working, { wind = 'clear', ignoresWind }: Windy): WindEffect {
  if (wind === 'clear') return wind;
  if (ignoresWind) w.step('A native of the Plane of Air ignores wind.', 'aerial');
  else if (wind === 'difficult') w.step('The wind halves the distance.', 'srd', 'ours');
  else w.step('In this gale it cannot move at all.', 'aerial', 'ours');
  return ignoresWind ? 'clear' : wind;
}

export const halvesSpeed = (carrier: Size, passenger: Size, edition: Edition): boolean =>
  sizesLarger(carrier, passenger) < 2 && !(edition === '2024' && passenger === 'tiny');

/** The movement that each foot flown costs. */
export const costPerFoot = (effect: WindEffect): number => (effect === 'difficult' ? 2 : 1);

/** How far `speed` of movement takes a flyer: halved for a load and again for difficult wind. */
export function distanceFlown(
  speed: number,
  effect: WindEffect,
  loaded: boolean,
  units: Units,
): number {
  if (effect === 'stopped') return 0;
  const divisor = (loaded ? 2 : 1) * costPerFoot(effect);
  return divisor === 1 ? speed : roundLength(speed / divisor, units);
}

/** How far it can still fly, on a turn that gives it `movement` in all before any load. */
export function flightLeft(
  movement: number,
  { wind, loaded, spent }: { wind: WindEffect; loaded: boolean; spent: number },
  units: Units,
): number {
  const left = Math.max(0, tidy(distanceFlown(movement, 'clear', loaded, units) - spent));
  return distanceFlown(left, wind, false, units);
}
