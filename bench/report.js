import { BASELINES } from './baseline-scenarios.js';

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
  return values.toSorted((a, b) => a - b)[Math.max(0, Math.ceil(share * values.length) - 1)] ?? NaN;
}

/** @param {number} time */
export const ms = (time) => `${Math.round(time)} ms`;

/**
 * @param {string} label
 * @param {string[]} cells
 */
export const line = (label, ...cells) =>
  label.padEnd(34) + cells.map((cell) => cell.padStart(10)).join('');

/** @type {(action: string, runs: Run[]) => number[]} */
const timesOf = (action, runs) => runs.flatMap((run) => run.actions[action] ?? []);

/**
 * A table of each scenario's times, and their ratios to the baseline's.
 * @param {Map<Scenario, Run[]>} results The baseline's among them.
 */
export function report(results) {
  const lines = [line('', 'median', 'ratio ', 'p95', 'ratio ', 'goal')];
  const baselineRuns = Object.values(BASELINES).flatMap((page) => results.get(page) ?? []);

  /** @type {(label: string, goal: number, times: number[], baseline: number[]) => void} */
  function row(label, goal, times, baseline) {
    const cells = [0.5, 0.95].flatMap((share) => {
      const time = percentile(times, share);
      const ratio = time / percentile(baseline, share);
      return [ms(time), ratio.toFixed(2) + (ratio > goal ? '!' : ' ')];
    });
    lines.push(line(`  ${label}`, ...cells, goal.toFixed(2)));
  }

  for (const [scenario, runs] of results) {
    const goals = scenario.goals ?? GOALS;
    const likeRuns = results.get(BASELINES[scenario.like]) ?? [];
    lines.push(scenario.name);
    for (const [load, label] of LOADS) {
      const timeOf = (/** @type {Run} */ run) => run[load];
      row(label, goals.load, runs.map(timeOf), likeRuns.map(timeOf));
    }
    for (const { name, like } of scenario.actions ?? []) {
      row(name, goals.action, timesOf(name, runs), timesOf(like, baselineRuns));
    }
    const shift = Math.max(...runs.map((run) => run.layoutShift));
    lines.push(line('  layout shift on load, worst', shift.toFixed(4)));
  }
  lines.push('', '! marks a ratio over its goal.');
  return lines.join('\n');
}
