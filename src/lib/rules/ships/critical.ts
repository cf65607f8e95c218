import { dice, formatDice } from '$lib/core/dice';
import { Working, type Ruling } from '../ruling';
import type { TableSettings } from '../settings';

/** In the order of the d6. */
export const CRITICALS = [
  'splinters',
  'smoke',
  'signals',
  'pressure',
  'magazine',
  'officer',
] as const;
export type Critical = (typeof CRITICALS)[number];

export const SPLINTER_DICE = dice(2, 6);

export const CRITICAL_DIE = dice(1, CRITICALS.length);

export const criticalOn = (face: number): Critical => CRITICALS[face - 1]!;

export const CRITICAL_RULES: Record<Critical, { name: string; effect: string }> = {
  splinters: {
    name: 'Splintered deck',
    effect: `Exposed crew, picked at random, take ${formatDice(SPLINTER_DICE)} piercing.`,
  },
  smoke: { name: 'Smoke in the battery', effect: 'Its next Broadside has disadvantage.' },
  signals: { name: 'Confused signals', effect: 'The enemy may delay one of its orders.' },
  pressure: { name: 'Pressure spike', effect: 'An Éterlumin hazard clock starts, or advances.' },
  magazine: {
    name: 'Magazine in danger',
    effect: 'This round it must choose between its guns and safety.',
  },
  officer: { name: 'Officer down', effect: 'A command check at once, or doctrine collapses.' },
};

export function critical({ result }: { result: Critical }, table: TableSettings): Ruling<Critical> {
  const w = new Working(table);
  const { name, effect } = CRITICAL_RULES[result];
  w.step(
    'Roll or pick when the story calls for it: a critical hit, a targeted effect, a crash, a boarding.',
    'airship',
  );
  w.step(`${CRITICALS.indexOf(result) + 1} on the d6: ${name}. ${effect}`, 'airship');
  w.step('It is never rolled for every hit, and adds no damage to the ship.', 'airship');
  return w.rule(result, name, effect, 'warn');
}
