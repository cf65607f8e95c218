/** Lays out the chart. Heights are to scale, and things move sideways until nothing overlaps. */
import type { Units } from '$lib/core/units';
import type { Figure } from '../figures';
import { marksOf, type Mark } from './marks';
import { body, label, LINE, plumbs, textWidth, type Box, type Naming, type Piece } from './pieces';
import { scaleFor, type Scale } from './scale';

export interface Chart extends Omit<Scale, 'y'> {
  /** The x of the scale's upright. */
  axis: number;
  pieces: Piece[];
}

interface Plot {
  scale: Scale;
  left: number;
  right: number;
}

/** From this height there is room to try everyone's name. */
const TALL = 240;
const NUDGE = 8;
/** The width of the column that counts those for whom there is no room. */
const SPARE = 32;
const BAND = 2 * LINE;

const HAIR = 0.01;
const level = (a: Box, b: Box): boolean => Math.abs(a.y - b.y) < (a.height + b.height) / 2 - HAIR;
const reach = (a: Box, b: Box): number => (a.width + b.width) / 2 - HAIR;

const clashes = (piece: Box, others: readonly Box[]): boolean =>
  others.some((other) => level(piece, other) && Math.abs(piece.x - other.x) < reach(piece, other));

/** The pieces, moved to the free place that is nearest to `wanted`. */
function fit(pieces: Piece[], wanted: number, plot: Plot, placed: Piece[]): Piece[] | null {
  const least = plot.left - Math.min(...pieces.map(({ x, width }) => x - width / 2));
  const most = plot.right - Math.max(...pieces.map(({ x, width }) => x + width / 2));
  const barred: { from: number; to: number }[] = [];
  for (const piece of pieces) {
    for (const other of placed) {
      if (!level(piece, other)) continue;
      const [middle, half] = [other.x - piece.x, reach(piece, other)];
      barred.push({ from: middle - half, to: middle + half });
    }
  }
  const isFree = (x: number): boolean =>
    x >= least && x <= most && !barred.some(({ from, to }) => x > from && x < to);

  const start = Math.max(least, Math.min(most, wanted));
  for (let away = 0; away <= most - least; away += NUDGE) {
    const x = [start + away, start - away].find(isFree);
    if (x !== undefined) return pieces.map((piece) => ({ ...piece, x: piece.x + x }));
  }
  return null;
}

/** The ways to draw a mark, the best first, and the ship that it is falling onto, if there is one. */
function drawings(mark: Mark, scale: Scale, naming: Naming, placed: Piece[]): [Piece[][], Piece?] {
  const pieces = body(mark, scale, naming);
  if (!mark.path) return [[pieces]];
  const end = scale.y(mark.path.altitudes.at(-1) ?? mark.figures[0].altitude);
  const deck = placed.find((one) => one.is === 'token' && one.kind !== 'creature' && one.y === end);
  const top = Math.max(...pieces.map(({ y, height }) => y + height / 2));
  const ways = plumbs(mark, scale, top, deck ? end - deck.height / 2 : end)
    .filter((way) => way.every((piece) => !clashes(piece, pieces)))
    .map((way) => [...pieces, ...way]);
  return [ways, deck];
}

/** Ships and falls take the most room, so they choose first. */
const bulk = ({ figures, path }: Mark): number =>
  figures[0].kind !== 'creature' ? 2 : path ? 1 : 0;

const isActing = ({ figures, carried }: Mark): boolean =>
  [...figures, ...carried].some(({ acting }) => acting);

/** Spreads the marks across the plot in the order that they joined, and gives those left over. */
function arrange(
  marks: Mark[],
  plot: Plot,
  naming: Naming,
  rank = bulk,
): { placed: Piece[]; left: Mark[] } {
  const placed: Piece[] = [];
  const left: Mark[] = [];
  const each = (plot.right - plot.left) / marks.length;
  for (const [index, mark] of [...marks.entries()].sort(([, a], [, b]) => rank(b) - rank(a))) {
    const [ways, deck] = drawings(mark, plot.scale, naming, placed);
    const wanted = deck?.x ?? plot.left + (index + 0.5) * each;
    let found: Piece[] | null = null;
    for (const way of ways) found ??= fit(way, wanted, plot, placed);
    if (found) placed.push(...found);
    else left.push(mark);
  }
  return { placed, left };
}

/** "+12" at the right, for each band of heights in which some were left out. */
function counts(left: Mark[], { scale, right }: Plot): Piece[] {
  const bands = new Map<number, number>();
  for (const { figures, carried } of left) {
    const band = Math.floor(Math.max(0, scale.ground - scale.y(figures[0].altitude)) / BAND);
    bands.set(band, (bands.get(band) ?? 0) + figures.length + carried.length);
  }
  return [...bands].map(([band, count]) => {
    const y = Math.max(LINE / 2, scale.ground - (band + 0.5) * BAND);
    return label(`band ${band}`, `+${count}`, { x: right - SPARE / 2, y });
  });
}

/** It gives up names first, then joins those of a kind that are near, and only then leaves any out. */
function place(figures: readonly Figure[], plot: Plot): Piece[] {
  const apart = marksOf(figures, 3, (altitude) => altitude);
  const namings: Naming[] = plot.scale.ground > TALL ? ['all', 'ships', 'none'] : ['ships', 'none'];
  for (const naming of namings) {
    const { placed, left } = arrange(apart, plot, naming);
    if (left.length === 0) return placed;
  }
  const joined = marksOf(figures, 2, (altitude) => Math.round(plot.scale.y(altitude) / LINE));
  const all = arrange(joined, plot, 'none');
  if (all.left.length === 0) return all.placed;

  const narrower = { ...plot, right: plot.right - SPARE };
  const some = arrange(joined, narrower, 'none', (mark) => (isActing(mark) ? 3 : bulk(mark)));
  return [...some.placed, ...counts(some.left, plot)];
}

export function layOutChart(
  figures: readonly Figure[],
  size: { width: number; height: number },
  units: Units,
): Chart {
  const altitudes = figures.flatMap(({ altitude, path }) => [
    altitude,
    path?.altitudes.at(-1) ?? 0,
  ]);
  const scale = scaleFor(altitudes, size.height, units);
  const { ticks, ground, broken } = scale;
  const axis = Math.max(24, ...ticks.map(({ text }) => textWidth(text)));
  const pieces = place(figures, { scale, left: axis + 6, right: size.width - 2 });
  return { ticks, ground, broken, axis, pieces };
}
