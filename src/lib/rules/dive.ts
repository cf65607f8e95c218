import { feelWind, flightLeft, type Windy } from './movement';
import { Working, type Ruling } from './ruling';
import { flySpeed, isLoaded, windAround, type Lacking, type Subject } from './subject';
import type { TableSettings } from './settings';
import { reaches, tidy } from '$lib/core/units';

export const DIVE_MULTIPLE = 5;

export interface DiveInput extends Windy {
  speed: number;
  /** Its height above the ground, if that may limit it. */
  height?: number | null;
  /** It carries a creature that halves its speed. */
  loaded?: boolean;
  /** Movement spent this turn already, which counts against the turn's limit. */
  spent?: number;
}

export const diveInput = (subject: Subject, table: TableSettings): Lacking<DiveInput, 'speed'> => ({
  speed: flySpeed(subject, table),
  height: subject.altitude,
  ...windAround(subject),
  loaded: isLoaded(subject, table),
  spent: subject.moved,
});

/** Where a dive starts and ends. With no height given, it starts as low as it could. */
export function divePath(height: number | null, distance: number): { from: number; to: number } {
  const from = height ?? distance;
  return { from, to: tidy(from - distance) };
}

/** The value is the farthest that it can dive this turn. */
export function dive(input: DiveInput, table: TableSettings): Ruling<number> {
  const w = new Working(table);
  const { speed, height = null, loaded = false, spent = 0 } = input;
  const full = tidy(speed * DIVE_MULTIPLE);
  w.step(
    `A Dive is a Dash, in flight only: up to ${DIVE_MULTIPLE} × ${w.length(speed)} = ${w.length(full)}.`,
    'aerial',
  );
  if (speed === 0 || height === 0) {
    return w.rule(0, w.length(0), speed === 0 ? 'It cannot fly' : 'It is on the ground', 'bad');
  }
  const wind = feelWind(w, input);
  if (wind === 'stopped') return w.rule(0, w.length(0), 'The gale has it', 'bad');
  if (loaded) w.step('The creature that it carries halves that.', 'flying', 'ours');
  if (spent)
    w.step(`The ${w.length(spent)} of movement that it has spent counts against it.`, 'ours');

  const flown = flightLeft(full, { wind, loaded, spent }, table.units);
  const grounded = height !== null && reaches(flown, height);
  const distance = grounded ? height : flown;
  if (grounded) w.step(`The ground is ${w.length(height)} below, which limits it.`, 'ours');
  w.step('It loses as much altitude as it moves, unless you say otherwise.', 'aerial', 'ours');
  w.step(
    `Whatever makes Dash a bonus action does the same for Dive. The limit stays ${DIVE_MULTIPLE} ×.`,
    'aerial',
    'ours',
  );

  const ends = height === null ? null : divePath(height, distance).to;
  const detail =
    ends === null
      ? 'Losing as much altitude'
      : ends === 0
        ? 'All the way to the ground'
        : `Ends at ${w.length(ends)}`;
  return w.rule(distance, w.length(distance), detail);
}
