// How the app's times grow with the length of a log and the size of a library.
import { mkdtemp, rm } from 'node:fs/promises';
import { cpus, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { CONDITIONS, measure } from './measure.js';
import { seededRandom } from './random.js';
import { line, ms, percentile } from './report.js';
import { largeLibrary, longBattle } from './scale-scenarios.js';
import { upgrade } from './upgrade-scenario.js';

/** The most that a time may grow: hardly at all, or for ten times the data, ten times and a bit. */
const [FLAT, LINEAR] = [1.2, 12];

/** @typedef {[what: string, from: number, to: number, goal?: number]} Comparison */
/** @type {Record<string, { scenario: typeof longBattle, rows: Comparison[] }>} */
const AREAS = {
  entries: {
    scenario: longBattle,
    rows: [
      ['open', 100, 100_000, FLAT],
      ['damage', 100, 100_000, FLAT],
      ['undo', 100, 100_000, FLAT],
      ['log frame', 10_000, 100_000, FLAT],
      ['backup', 10_000, 100_000, LINEAR],
      ['restore', 10_000, 100_000, LINEAR],
    ],
  },
  creatures: {
    scenario: largeLibrary,
    rows: [
      ['import', 500, 5000, LINEAR],
      ['backup', 500, 5000, LINEAR],
      ['restore', 500, 5000, LINEAR],
      ['import', 5000, 50_000, LINEAR],
      ['open', 5000, 50_000],
      ['search', 5000, 50_000],
      ['edit', 5000, 50_000],
    ],
  },
  upgrade: { scenario: upgrade, rows: [['open', 1000, 10_000, LINEAR]] },
};

const { positionals, values } = parseArgs({
  allowPositionals: true,
  options: { runs: { type: 'string', default: '3' } },
});
const areas = Object.entries(AREAS).filter(
  ([area]) => positionals.length === 0 || positionals.includes(area),
);
if (areas.length === 0 || !(Number(values.runs) >= 1)) {
  console.error('Usage: npm run bench:scale -- [entries | creatures | upgrade] [--runs 3]');
  process.exit(1);
}

console.log(`On ${cpus().length} × ${cpus()[0]?.model}`);
console.log(`CPU slowed ${CONDITIONS.cpuSlowdown}×, except for backup, restore and import`);

/** @type {Record<string, number[]>} */
const times = {};
const scratch = await mkdtemp(join(tmpdir(), 'aloft-scale-'));
for (let round = 1; round <= Number(values.runs); round++) {
  console.log(`Round ${round} of ${values.runs}, load average ${loadavg()[0]?.toFixed(1)}`);
  const random = seededRandom(`${round}`);
  for (const [area, { scenario, rows }] of areas) {
    for (const size of random.shuffle([...new Set(rows.flatMap(([, from, to]) => [from, to]))])) {
      /** @type {import('./scale-scenarios.js').Bench['note']} */
      const note = (what, ...taken) =>
        void (times[`${area} ${what} ${size}`] ??= []).push(...taken);
      const run = await measure('build', scenario(size, { scratch, note }), random);
      note('open', run.offlineStart);
      for (const [what, taken] of Object.entries(run.actions)) note(what, ...taken);
    }
  }
}
await rm(scratch, { recursive: true });

for (const [area, { rows }] of areas) {
  console.log(`\n${line(area, 'smaller', 'larger', 'its p95', 'ratio', 'goal')}`);
  for (const [what, from, to, goal] of rows) {
    /** @type {(size: number, share?: number) => number} */
    const at = (size, share = 0.5) => percentile(times[`${area} ${what} ${size}`] ?? [], share);
    const ratio = at(to) / at(from);
    const verdict = goal ? [goal.toFixed(2), ratio <= goal ? 'met' : 'MISSED'] : [];
    const cells = [ms(at(from)), ms(at(to)), ms(at(to, 0.95)), ratio.toFixed(2), ...verdict];
    console.log(line(`  ${what}, ${from} to ${to}`, ...cells));
  }
}
