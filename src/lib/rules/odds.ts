/** The odds of a d20. */
import { attackHits, checkPasses } from './success';

export const EDGES = ['disadvantage', 'normal', 'advantage'] as const;
export type Edge = (typeof EDGES)[number];

/** Any advantage and any disadvantage cancel, however many there are of each. */
export function combineEdges(...edges: Edge[]): Edge {
  const [up, down] = [edges.includes('advantage'), edges.includes('disadvantage')];
  if (up === down) return 'normal';
  return up ? 'advantage' : 'disadvantage';
}

export const D20_FACES = Array.from({ length: 20 }, (_, index) => index + 1);

/** The chance that a d20 shows a face that `counts`. Tallied in 400ths, so certainty is exact. */
function d20Chance(edge: Edge, counts: (face: number) => boolean): number {
  const ways = (face: number): number =>
    ({ normal: 20, advantage: 2 * face - 1, disadvantage: 41 - 2 * face })[edge];
  return D20_FACES.filter(counts).reduce((total, face) => total + ways(face), 0) / 400;
}

export const checkChance = (dc: number, bonus: number, edge: Edge = 'normal'): number =>
  d20Chance(edge, (face) => checkPasses(face, bonus, dc));

export const hitChance = (ac: number, bonus: number, edge: Edge = 'normal'): number =>
  d20Chance(edge, (face) => attackHits(face, bonus, ac));

export interface Contestant {
  bonus: number;
  edge?: Edge;
}

/** The chance that `a` beats `b` outright. */
export const contestChance = (a: Contestant, b: Contestant): number =>
  D20_FACES.reduce(
    (total, face) =>
      total +
      Math.round(400 * d20Chance(b.edge ?? 'normal', (shown) => shown === face)) *
        checkChance(face + b.bonus + 1, a.bonus, a.edge),
    0,
  ) / 400;
