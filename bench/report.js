import { FLOORS } from './floors.js';

/** @import { Run } from './measure.js' */
/** @import { Scenario } from './scenario.js' */

/** The most that a time should be, as a multiple of the baseline's. */
const GOALS = { load: 1.25, action: 1.5 };
const LOADS = /** @type {const} */ ([
  ['firstVisit', 'first visit'],
  ['offlineStart', 'offline start'],
]);

/**
 * @param {number[]} values
 * @param {number} share
 */
export function percentile(values, share) {
  return values.toSorted((a, b) => a - b)[Math.ceil(share * values.length) - 1] ?? NaN;
}

/** @param {number} time */
export const ms = (time) => `${Math.round(time)} ms`;

/**
 * @param {string} label
 * @param {string[]} cells
 */
export const line = (label, ...cells) =>
  label.padEnd(34) + cells.map((cell) => cell.padStart(10)).join('');

/**
 * @param {string} label
 * @param {number[]} times
 * @param {number[]} floorTimes
 * @param {number} goal
 */
function comparison(label, times, floorTimes, goal) {
  const cells = [0.5, 0.95].flatMap((share) => {
    const [time, floor] = [percentile(times, share), percentile(floorTimes, share)];
    return [ms(time), ms(floor), (time / floor).toFixed(2) + (time / floor > goal ? '!' : ' ')];
  });
  return line(`  ${label}`, ...cells, goal.toFixed(2));
}

/**
 * A table of each scenario's times beside the baseline's.
 * @param {Scenario[]} scenarios
 * @param {(scenario: Scenario) => Run[]} runsOf
 */
export function report(scenarios, runsOf) {
  const lines = [line('', 'median', 'baseline', 'ratio ', 'p95', 'baseline', 'ratio ', 'goal')];
  for (const scenario of scenarios) {
    const runs = runsOf(scenario);
    const floorRuns = FLOORS.filter(({ like }) => like === scenario.like).flatMap(runsOf);
    const goals = scenario.goals ?? GOALS;
    lines.push(scenario.name);

    for (const [load, label] of LOADS) {
      const times = (/** @type {Run[]} */ some) => some.map((run) => run[load]);
      lines.push(comparison(label, times(runs), times(floorRuns), goals.load));
    }
    for (const { name, like } of scenario.actions ?? []) {
      const times = runs.flatMap((run) => run.actions[name] ?? []);
      const floorTimes = FLOORS.flatMap(runsOf).flatMap((run) => run.actions[like] ?? []);
      lines.push(comparison(name, times, floorTimes, goals.action));
    }
    const shift = Math.max(...runs.map((run) => run.layoutShift));
    lines.push(line('  layout shift on load, worst', shift.toFixed(4)));
  }
  lines.push('', '! marks a ratio over its goal.');
  return lines.join('\n');
}
