/** What wind and a load leave of a flyer's movement. */
import type { Tone } from './ruling';

export type WindEffect = 'clear' | 'difficult' | 'stopped';

export const WIND_EFFECTS: Record<WindEffect, { name: string; tone: Tone }> = {
  clear: { name: 'Clear', tone: 'good' },
  difficult: { name: 'Difficult terrain', tone: 'warn' },
  stopped: { name: 'No movement', tone: 'bad' },
};

/** The movement that each foot flown costs. */
export const costPerFoot = (effect: WindEffect): number => (effect === 'difficult' ? 2 : 1);

/** How far `speed` of movement takes a flyer: halved for a load and again for difficult wind. */
export function distanceFlown(speed: number, effect: WindEffect, loaded = false): number {
  if (effect === 'stopped') return 0;
  const divisor = (loaded ? 2 : 1) * costPerFoot(effect);
  return divisor === 1 ? speed : Math.floor(speed / divisor);
}
