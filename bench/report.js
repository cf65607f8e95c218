import { BUILDS } from './baseline/builds.js';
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
 * A time, and its ratio to the same in each build of the baseline.
 * @param {number} share Which percentile.
 * @param {number[]} times
 * @param {number[][]} floors
 * @param {number} goal
 */
function compare(share, times, floors, goal) {
  const time = percentile(times, share);
  const ratios = floors.map((floor) => time / percentile(floor, share));
  return [ms(time), ...ratios.map((ratio) => ratio.toFixed(2) + (ratio > goal ? '!' : ' '))];
}

/**
 * A table of each scenario's times beside the baseline's.
 * @param {Scenario[]} scenarios
 * @param {(scenario: Scenario) => Run[]} runsOf
 */
export function report(scenarios, runsOf) {
  const ratios = BUILDS.map((build) => `× ${build} `);
  const lines = [line('', 'median', ...ratios, 'p95', ...ratios, 'goal')];

  for (const scenario of [...FLOORS, ...scenarios]) {
    const runs = runsOf(scenario);
    const goals = scenario.goals ?? GOALS;
    /**
     * @param {string} label
     * @param {number} goal
     * @param {(run: Run) => number | number[]} own
     * @param {(run: Run, floor: Scenario) => number | number[]} floors
     */
    function row(label, goal, own, floors) {
      const floorTimes = BUILDS.map((build) =>
        FLOORS.filter((floor) => floor.build === build).flatMap((floor) =>
          runsOf(floor).flatMap((run) => floors(run, floor)),
        ),
      );
      const cells = [0.5, 0.95].flatMap((at) => compare(at, runs.flatMap(own), floorTimes, goal));
      lines.push(line(`  ${label}`, ...cells, goal.toFixed(2)));
    }

    lines.push(scenario.name);
    for (const [load, label] of LOADS) {
      row(
        label,
        goals.load,
        (run) => run[load],
        (run, { like }) => (like === scenario.like ? run[load] : []),
      );
    }
    for (const { name, like } of scenario.actions ?? []) {
      row(
        name,
        goals.action,
        (run) => run.actions[name] ?? [],
        (run) => run.actions[like] ?? [],
      );
    }
    const shift = Math.max(...runs.map((run) => run.layoutShift));
    lines.push(line('  layout shift on load, worst', shift.toFixed(4)));
  }
  lines.push('', '! marks a ratio over its goal.');
  return lines.join('\n');
}
