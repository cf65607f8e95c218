import { DEFAULT_TABLE, DIAGONALS, EDITIONS, FALL_RATES, type Table } from '$lib/rules/table';
import { UNITS } from '$lib/rules/units';

const THEMES = ['system', 'dark', 'light'] as const;

export interface Settings extends Table {
  theme: (typeof THEMES)[number];
}

export const DEFAULT_SETTINGS: Settings = { ...DEFAULT_TABLE, theme: 'system' };

export const CHOICES: { [Name in keyof Settings]: readonly Settings[Name][] } = {
  edition: EDITIONS,
  fallRate: FALL_RATES,
  minimumSpeed: [false, true],
  diagonals: DIAGONALS,
  units: UNITS,
  theme: THEMES,
};

/** Stored settings, with the default for any that is missing or is not one of its choices. */
export function readSettings(stored: unknown): Settings {
  const given: Record<string, unknown> = { ...(stored as object) };
  const known = Object.entries<readonly unknown[]>(CHOICES)
    .filter(([name, choices]) => choices.includes(given[name]))
    .map(([name]) => [name, given[name]]);
  return { ...DEFAULT_SETTINGS, ...Object.fromEntries(known) };
}
