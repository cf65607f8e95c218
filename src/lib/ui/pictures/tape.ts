import type { Tone } from '$lib/rules/ruling';

/** Something written at a height on the tape. */
export interface Mark {
  altitude: number;
  text: string;
  icon?: string;
  tone?: Tone;
  /** A note about the height, such as a tick of a fall, and not a thing that is there. */
  minor?: boolean;
  active?: boolean;
}

/** A stretch of the tape: a fall's plumb line, or a range band. */
export interface Span {
  from: number;
  to: number;
  tone: Tone;
  text?: string;
}

export interface Level {
  altitude: number;
  marks: Mark[];
  /** The distance down to the next level. */
  drop: number;
}

/** One level for each height in use, from the top down to the ground. */
export function levels(marks: readonly Mark[], spans: readonly Span[]): Level[] {
  const heights = new Map<number, Mark[]>([[0, []]]);
  for (const { from, to } of spans) heights.set(from, []).set(to, []);
  for (const { altitude } of marks) heights.set(altitude, []);
  for (const mark of marks) heights.get(mark.altitude)!.push(mark);
  return [...heights]
    .sort(([a], [b]) => b - a)
    .map(([altitude, here], index, all) => ({
      altitude,
      marks: here,
      drop: altitude - (all[index + 1]?.[0] ?? 0),
    }));
}

export const covers = (span: Span, { altitude }: Level): boolean =>
  altitude <= span.from && altitude > span.to;
