/** Seeded random battles under every rule setting, played once for the property tests to examine. */
import fc from 'fast-check';
import { expect } from 'vitest';
import { decide } from '../../src/lib/battle/decide';
import { EDITIONS, FALL_RATES } from '../../src/lib/rules/settings';
import { UNITS } from '../../src/lib/core/units';
import { crowdedSky, games, randomAction, STYLES } from './random-actions';

const tables = FALL_RATES.flatMap((fallRate) =>
  EDITIONS.flatMap((edition) => UNITS.map((units) => ({ fallRate, edition, units }))),
);

/** `ALOFT_GAMES` and `ALOFT_SEED` make a longer or a different run. */
const RUN = {
  seed: Number(process.env.ALOFT_SEED ?? 20_270_102),
  numRuns: Number(process.env.ALOFT_GAMES ?? 144),
};

/** For each game, every action that was accepted, with the battle on either side of it. */
export const played = fc.sample(games, RUN).map((game, number) => {
  const { units, ...rules } = tables[number % tables.length];
  let battle = crowdedSky({ ...rules, minimumSpeed: number % 5 < 2 });
  const style =
    Object.values(STYLES)[Math.floor(number / tables.length) % Object.keys(STYLES).length];
  return game.flatMap((numbers, index) => {
    const action = randomAction(battle, numbers, `new${index}`, style);
    const decided = decide(battle, action, units);
    if (!decided.ok) return [];
    const { battle: after, changes, text } = decided.value;
    const before = battle;
    battle = after;
    return { action, before, after, changes, text, table: { ...after.scene.rules, units } };
  });
});

export const steps = played.flat();

/** Every so many of the steps, for a check that plays on from each. */
export const sampled = (every: number) => steps.filter((_, index) => index % every === 0);

/** Fails with the first step for which `holds` is false, and if there was nothing to check. */
export function always(holds, ...types) {
  const checked = steps.filter(({ action }) => types.length === 0 || types.includes(action.type));
  expect(checked.length).toBeGreaterThan(10);
  expect(checked.find((step) => !holds(step))).toBeUndefined();
}

export const sentences = (text: string) => (text ? text.split(/(?<=[.!]) /) : []);

/** The ids of "Roc", or of "Roc, Harpy 2 and Imp". */
export function named(names: string, ...battles) {
  const everyone = battles.flatMap(({ ships, creatures }) =>
    Object.values({ ...ships, ...creatures }),
  );
  return names.split(/, | and /).map((name) => everyone.find((one) => one.name === name)?.id);
}
