import type { Units } from './units';

/** The choices that a table makes among the rules, each with its name. The default is first. */
export const EDITIONS = ['2014', '2024'] as const;
export const FALL_RATES = ['600', '500', 'instant'] as const;
export const DIAGONALS = ['longest', 'alternating', 'true'] as const;

export type Edition = (typeof EDITIONS)[number];
export type FallRate = (typeof FALL_RATES)[number];
export type Diagonals = (typeof DIAGONALS)[number];

export interface RuleSettings {
  edition: Edition;
  fallRate: FallRate;
  minimumSpeed: boolean;
  diagonals: Diagonals;
}

/** All that a ruling needs to know of the table: its rules, and the units to answer in. */
export interface Table extends RuleSettings {
  units: Units;
}

export const DEFAULT_TABLE: Table = {
  edition: '2014',
  fallRate: '600',
  minimumSpeed: false,
  diagonals: 'longest',
  units: 'imperial',
};

export const DIAGONAL_NAMES: Record<Diagonals, string> = {
  longest: 'Longest side',
  alternating: 'Alternating',
  true: 'True distance',
};

export function ruleSettings(table: RuleSettings): RuleSettings {
  const { edition, fallRate, minimumSpeed, diagonals } = table;
  return { edition, fallRate, minimumSpeed, diagonals };
}
