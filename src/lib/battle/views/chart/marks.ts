/** Figures that are drawn as one: a ship and those aboard, a mount and its riders, a crowd. */
import { formatLength, type Units } from '$lib/core/units';
import { stem } from '../../names';
import { inTurns, type Path } from '../fall-outlook';
import type { Figure } from '../figures';
import type { TokenView } from '../tokens';

export interface Mark {
  /** One figure, or a crowd. */
  figures: [Figure, ...Figure[]];
  carried: Figure[];
  path: Path | null;
}

function groupBy<T>(items: readonly T[], keyOf: (item: T) => string): [T, ...T[]][] {
  const groups = new Map<string, [T, ...T[]]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** Figures with the same likeness differ only in their numbers. */
const likeness = ({ name, kind, token, path }: Figure): string =>
  [stem(name), kind, token.side, token.state, token.hidden, path?.altitudes.length].join('|');

/** So many of a kind, or more, on one `level` make a crowd. */
export function marksOf(
  all: readonly Figure[],
  crowd: number,
  level: (altitude: number) => number,
): Mark[] {
  const loads = new Map(groupBy(all, ({ on }) => on ?? '').map((load) => [load[0].on, load]));
  const kinds = groupBy(loads.get(null) ?? [], (figure) =>
    loads.has(figure.id) ? figure.id : `${likeness(figure)}|${level(figure.altitude)}`,
  );
  return kinds
    .flatMap((kind) => (kind.length >= crowd ? [kind] : kind.map((one): [Figure] => [one])))
    .map((figures) => {
      const carried = loads.get(figures[0].id) ?? [];
      const path = [figures[0], ...carried].find((figure) => figure.path)?.path ?? null;
      return { figures, carried, path };
    });
}

export const nameOfAll = (figures: Mark['figures']): string =>
  figures.length > 1 ? `${stem(figures[0].name)} ×${figures.length}` : figures[0].name;

export const tokenOfAll = ([{ token }, ...others]: Mark['figures']): TokenView =>
  others.length ? { ...token, number: null } : token;

export const describeFall = ({ altitudes, lands }: Path): string =>
  lands ? `lands ${inTurns(altitudes.length)}` : 'will catch itself';

export interface ChartLine {
  id: string;
  token: TokenView;
  altitude: string;
  text: string;
}

/** The chart in words, from the top down. */
export function chartLines(all: readonly Figure[], units: Units): ChartLine[] {
  const byId = new Map(all.map((figure) => [figure.id, figure]));
  return groupBy(all, (figure) => [likeness(figure), figure.altitude, figure.on].join('|'))
    .sort(([a], [b]) => b.altitude - a.altitude)
    .map((figures) => {
      const { id, altitude, on, path } = figures[0];
      const bearer = byId.get(on ?? '');
      const where = bearer && `${bearer.kind === 'creature' ? 'with' : 'aboard'} ${bearer.name}`;
      return {
        id,
        token: tokenOfAll(figures),
        altitude: formatLength(altitude, units),
        text: [nameOfAll(figures), where, path && describeFall(path)].filter(Boolean).join(' '),
      };
    });
}
