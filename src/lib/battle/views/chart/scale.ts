/** The chart's vertical scale: zoomed to the fight, with a break down to the ground. */
import { toShown, toStored, unitName, type Units } from '$lib/core/units';
import { formatNumber } from '$lib/core/words';

/** Lengths on the chart are in pixels at its usual size, from its top left. */
export interface Scale {
  y(altitude: number): number;
  ticks: { y: number; text: string }[];
  ground: number;
  /** Where the scale is broken, if it does not run down to the ground. */
  broken: number | null;
}

const EARTH = 9;
const HEADROOM = 17;
/** Under the lowest of a broken scale there is room for a label, and for those on the ground. */
const FOOTROOM = 46;
/** In feet. A closer zoom would make a step of 5 ft look like a dive. */
const LEAST_SPAN = 100;
const LEAST_TICK_GAP = 26;

/** The least of 10, 20, 25, 50, 100 and so on that is at least `rough`. */
function roundStep(rough: number): number {
  const power = 10 ** Math.floor(Math.log10(rough));
  return power * [1, 2, 2.5, 5, 10].find((times) => times * power >= rough)!;
}

/** The heights at the foot and the head of the scale. A break has to double the zoom to be worth it. */
function range(altitudes: readonly number[]): [low: number, high: number] {
  const aloft = altitudes.filter((altitude) => altitude > 0);
  if (aloft.length === 0) return [0, LEAST_SPAN];
  const [low, high] = [Math.min(...aloft), Math.max(...aloft)];
  const pad = Math.max(0, LEAST_SPAN - (high - low)) / 2;
  return low - pad > (high + pad) / 2 ? [low - pad, high + pad] : [0, Math.max(high, LEAST_SPAN)];
}

export function scaleFor(altitudes: readonly number[], height: number, units: Units): Scale {
  const [low, high] = range(altitudes);
  const ground = height - EARTH;
  const foot = low > 0 ? ground - FOOTROOM : ground;
  const perFoot = Math.max(1, foot - HEADROOM) / (high - low);
  const y = (altitude: number): number =>
    altitude < low ? ground : foot - (altitude - low) * perFoot;

  const shown = (feet: number): number => toShown(feet, 'length', units);
  const gap = Math.max(LEAST_TICK_GAP, height / 8);
  const step = roundStep(shown(gap / perFoot));
  // The ticks run a little past the highest and the lowest, so that both have one near.
  const [first, last] = [high + 10 / perFoot, low - 14 / perFoot];
  const ticks: Scale['ticks'] = [];
  for (let n = Math.floor(shown(first) / step); n * step >= shown(last) && n > 0; n--) {
    const unit = ticks.length ? '' : ` ${unitName('length', units)}`;
    const feet = toStored(n * step, 'length', units);
    ticks.push({ y: foot - (feet - low) * perFoot, text: formatNumber(n * step) + unit });
  }
  return { y, ticks, ground, broken: low > 0 ? ground - 16 : null };
}
