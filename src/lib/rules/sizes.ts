export const SIZES = ['tiny', 'small', 'medium', 'large', 'huge', 'gargantuan'] as const;
export type Size = (typeof SIZES)[number];

export const AGES = ['wyrmling', 'young', 'adult', 'ancient'] as const;
export type Age = (typeof AGES)[number];

/** Stat blocks give no height or weight. These stand in, and are always shown as assumed. */
export const TYPICAL: Record<Size, { height: number; weight: number }> = {
  tiny: { height: 1, weight: 5 },
  small: { height: 3, weight: 35 },
  medium: { height: 6, weight: 160 },
  large: { height: 10, weight: 1_000 },
  huge: { height: 15, weight: 8_000 },
  gargantuan: { height: 25, weight: 40_000 },
};

/** How many sizes larger `a` is than `b`; negative when it is smaller. */
export const sizesLarger = (a: Size, b: Size): number => SIZES.indexOf(a) - SIZES.indexOf(b);

/** Holding on ignores size, but a difference this great is worth pointing out. */
export const differGreatly = (a: Size, b: Size): boolean => Math.abs(sizesLarger(a, b)) >= 2;
