/** Whether a flyer can get to a faller in one turn. */
import { distance, SQUARE } from './distance';
import { DIVE_MULTIPLE } from './dive';
import { feelWind, flightLeft, type Windy } from './movement';
import { Working, type Ruling } from './ruling';
import type { TableSettings } from './settings';
import { fullSteps, reaches } from '$lib/core/units';

/** The ways to reach a faller, the cheapest first, and how many times its speed each gives. */
export const WAYS = {
  fly: { times: 1, verb: 'fly', name: 'within its speed' },
  dash: { times: 2, verb: 'Dash', name: 'by Dash' },
  dive: { times: DIVE_MULTIPLE, verb: 'Dive', name: 'by Dive' },
} as const;
export type Way = keyof typeof WAYS;

export interface ReachInput extends Windy {
  speed: number;
  /** `null` where only their heights are known. */
  across: number | null;
  /** Less than 0 for a faller that is above the catcher. */
  below: number;
  /** Movement spent this turn already. */
  spent?: number;
  /** It carries a creature that halves its speed. */
  loaded?: boolean;
}

export interface Reach {
  /** The cheapest way that reaches the faller, if any does. */
  way: Way | null;
  /** How far each way can still take the catcher. */
  limits: Record<Way, number>;
}

const ALL_WAYS = Object.keys(WAYS) as Way[];

/** Whether a way that flies as far as `limit` reaches a faller at this place. */
function isInReach(
  way: Way,
  limit: number,
  { across, below }: { across: number; below: number },
  table: TableSettings,
): boolean {
  if (way === 'dive' && !reaches(below, across)) return false;
  return reaches(limit, distance({ across, up: Math.abs(below) }, table).value);
}

/** How far across, in whole squares, a way still reaches a faller that it reaches straight below. */
function widest(way: Way, limit: number, below: number, table: TableSettings): number {
  let [fits, fails] = [0, fullSteps(limit, SQUARE) + 1];
  while (fails - fits > 1) {
    const squares = Math.floor((fits + fails) / 2);
    if (isInReach(way, limit, { across: squares * SQUARE, below }, table)) fits = squares;
    else fails = squares;
  }
  return fits * SQUARE;
}

/** "If within 60 ft across, or 120 ft by Dash" */
function ifWithin(w: Working, ways: Way[], limits: Reach['limits'], below: number): string {
  w.step('Only their heights are known, so this holds if they are near enough across.', 'ours');
  const widths = ways.map((way) => widest(way, limits[way], below, w.table));
  const further = widths.flatMap((width, at) =>
    at > 0 && width > widths[at - 1]! ? `, or ${w.length(width)} ${WAYS[ways[at]!].name}` : [],
  );
  return `If within ${w.length(widths[0]!)} across${further.join('')}`;
}

function limitsOf(w: Working, input: ReachInput): Reach['limits'] {
  const { speed, loaded = false, spent = 0 } = input;
  const wind = feelWind(w, input);
  if (loaded) w.step('The creature that it carries halves its speed.', 'flying');
  if (spent)
    w.step(`The ${w.length(spent)} of movement that it has spent counts against it.`, 'ours');
  const left = (way: Way): number =>
    flightLeft(speed * WAYS[way].times, { wind, loaded, spent }, w.table.units);
  return { fly: left('fly'), dash: left('dash'), dive: left('dive') };
}

export function reach(input: ReachInput, table: TableSettings): Ruling<Reach> {
  const w = new Working(table);
  const { speed, across, below } = input;
  w.step(
    `On its own turn, a flyer can catch a faller within its speed, within ${WAYS.dash.times} × that by Dash, ` +
      `or within ${WAYS.dive.times} × by Dive if the faller is at least as far below as across.`,
    'ours',
  );
  const limits = limitsOf(w, input);
  const cannot = (why: string): Ruling<Reach> =>
    w.rule({ way: null, limits }, 'Cannot reach', why, 'bad');
  if (speed === 0) return cannot('It cannot fly');
  if (input.wind === 'stopped' && !input.ignoresWind) return cannot('The gale has it');

  const ranges = ALL_WAYS.map((way) => `${w.length(limits[way])} ${WAYS[way].name}`);
  w.step(`It can fly ${ranges.join(', ')}.`, 'ours');
  const place = { across: across ?? 0, below };
  const apart = w.include(distance({ across: place.across, up: Math.abs(below) }, table));
  const ways = ALL_WAYS.filter((way) => isInReach(way, limits[way], place, table));
  const [way] = ways;
  const far = (by: Way): string =>
    `${w.length(apart)} away; it can ${WAYS[by].verb} ${w.length(limits[by])}`;
  if (!way) {
    if (reaches(below, place.across)) return cannot(far('dive'));
    const why = below < 0 ? 'A Dive cannot climb' : 'Too far across to Dive';
    return cannot(`${far('dash')}. ${why}`);
  }

  const detail = across === null ? ifWithin(w, ways, limits, below) : far(way);
  w.step(
    'The catch takes a free hand and no action, and no roll if the faller is willing or helpless. Nobody is hurt.',
    'ours',
  );
  return w.rule({ way, limits }, `Can reach, ${WAYS[way].name}`, detail, 'good');
}
