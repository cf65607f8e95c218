/** What a mark is drawn with, and the room that each piece takes. */
import type { Figure } from '../figures';
import type { TokenView } from '../tokens';
import { describeFall, nameOfAll, tokenOfAll, type Mark } from './marks';
import type { Scale } from './scale';

/** A box about its centre. */
export interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** The text is often narrower than its box, and keeps to the side of whatever it is about. */
type Align = 'start' | 'middle' | 'end';

export type Piece = Box & { key: string } & (
    | { is: 'token'; kind: Figure['kind']; token: TokenView; acting: boolean }
    | { is: 'label'; text: string; warns: boolean; align: Align }
    | { is: 'plumb'; drops: number[] }
  );

const TOKEN = { width: 28, height: 28 };
const SHIP = { width: 62, height: 32 };
export const LINE = 14;
const LONGEST_NAME = 18;
const MOST_RIDERS = 2;

/** Nothing can be measured here, so this allows for a wide typeface at 11 px. */
export const textWidth = (text: string): number =>
  [...text].reduce((sum, letter) => sum + (/[\p{Lu}mw\u2e80-\u{1faff}]/u.test(letter) ? 10 : 6), 4);

export function label(
  key: string,
  text: string,
  {
    x,
    y,
    align = 'middle',
    warns = false,
  }: { x: number; y: number; align?: Align; warns?: boolean },
): Piece {
  const width = textWidth(text);
  const centre = x + { start: width / 2, middle: 0, end: -width / 2 }[align];
  return { is: 'label', key, text, warns, align, x: centre, y, width, height: LINE };
}

function shorten(name: string): string {
  const letters = [...name];
  return letters.length > LONGEST_NAME ? `${letters.slice(0, LONGEST_NAME - 1).join('')}…` : name;
}

/** Whose names are written under them. */
export type Naming = 'all' | 'ships' | 'none';

function caption({ figures, carried }: Mark, named: boolean): string {
  const aboard = figures[0].kind !== 'creature' && carried.length > 0 && `${carried.length} aboard`;
  return [named && shorten(nameOfAll(figures)), aboard].filter(Boolean).join(' · ');
}

/** Its tokens side by side, the first at an x of 0, with a count of any more and a caption. */
export function body(mark: Mark, scale: Scale, naming: Naming): [Piece, ...Piece[]] {
  const { figures, carried } = mark;
  const { id, kind, altitude } = figures[0];
  const size = kind === 'creature' ? TOKEN : SHIP;
  const y = Math.min(scale.y(altitude), scale.ground - size.height / 2);
  const draw = (these: Mark['figures'], x: number): Piece => ({
    ...{ is: 'token', key: these[0].id, kind, x, y, ...size },
    token: tokenOfAll(these),
    acting: these.some(({ acting }) => acting),
  });

  const riders = kind === 'creature' ? carried : [];
  const beside = riders.slice(0, MOST_RIDERS).map((one, at) => draw([one], (at + 1) * TOKEN.width));
  const pieces: [Piece, ...Piece[]] = [draw(figures, 0), ...beside];
  const middle = (beside.length * TOKEN.width) / 2;

  const named = naming === 'all' || (naming === 'ships' && kind !== 'creature');
  const under = caption(mark, named);
  const unseen = riders.length - beside.length;
  const crowd = figures.length > 1 && !named ? `×${figures.length}` : '';
  const count = unseen ? `+${unseen}` : crowd;
  if (count) {
    pieces.push(label(`${id} count`, count, { x: 2 * middle + size.width / 2, y, align: 'start' }));
  }
  if (under) {
    const offset = (size.height + LINE) / 2 + 1;
    const fitsUnder = y + offset + LINE / 2 <= scale.ground;
    pieces.push(label(`${id} name`, under, { x: middle, y: fitsUnder ? y + offset : y - offset }));
  }
  return pieces;
}

/** The ways to draw a fall from `top` down to `floor`, the best first. The last has no label. */
export function plumbs(
  { figures, path }: Mark,
  scale: Scale,
  top: number,
  floor: number,
): Piece[][] {
  if (!path) return [[]];
  const { id } = figures[0];
  const drops = path.altitudes.map(scale.y).filter((y) => y > top && y < floor);
  const box = { x: 0, y: (top + floor) / 2, width: 6, height: floor - top };
  const line: Piece[] = floor > top ? [{ is: 'plumb', key: `${id} plumb`, drops, ...box }] : [];

  const text = describeFall(path);
  const heights = [floor - LINE / 2 - 2, box.y, top + LINE / 2, top - TOKEN.height / 2];
  const inView = heights.filter((y) => y >= LINE / 2 && y + LINE / 2 <= scale.ground);
  const labels = inView.flatMap((y) => {
    const clear = y - LINE / 2 < top ? TOKEN.width : box.width;
    const x = clear / 2 + 2;
    return [
      label(`${id} fall`, text, { x, y, align: 'start', warns: true }),
      label(`${id} fall`, text, { x: -x, y, align: 'end', warns: true }),
    ];
  });
  return [...labels.map((each) => [...line, each]), line];
}
