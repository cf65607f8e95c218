import { execSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { cpus, loadavg } from 'node:os';
import { parseArgs } from 'node:util';
import { BASELINES } from './baseline-scenarios.js';
import { chooseScenarios } from './choose.js';
import { CONDITIONS, measure } from './measure.js';
import { seededRandom } from './random.js';
import { report } from './report.js';

const BASELINE = { source: 'bench/baseline', site: 'bench/baseline/.svelte-kit/site' };

const { positionals: names, values } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    seed: { type: 'string', default: randomBytes(4).toString('hex') },
  },
});
const rounds = Number(values.runs);
if (!(rounds >= 1)) {
  console.error('Usage: npm run bench -- [area or scenario ...] [--runs 5] [--seed text]');
  process.exit(1);
}
const chosen = await chooseScenarios(names);
const baselines = Object.values(BASELINES);

execSync('npx vite build --logLevel error', { cwd: BASELINE.source });

const { cpuSlowdown, bitsPerSecond, latencyMs } = CONDITIONS;
console.log(`Seed ${values.seed}, on ${cpus().length} × ${cpus()[0]?.model}`);
console.log(`CPU slowed ${cpuSlowdown}×, ${bitsPerSecond / 1e6} Mbit/s, ${latencyMs} ms`);

/** @type {Map<import('./scenario.js').Scenario, import('./measure.js').Run[]>} */
const results = new Map([...baselines, ...chosen].map((scenario) => [scenario, []]));
const order = seededRandom(values.seed);
// The baseline runs in every round, in a new order, so that a busy spell slows both sides.
for (let round = 1; round <= rounds; round++) {
  console.log(`Round ${round} of ${rounds}, load average ${loadavg()[0]?.toFixed(1)}`);
  for (const [scenario, runs] of order.shuffle([...results])) {
    const folder = baselines.includes(scenario) ? BASELINE.site : 'build';
    const random = seededRandom(`${values.seed}/${round}/${scenario.name}`);
    runs.push(await measure(folder, scenario, random));
  }
}
console.log(`\n${report(results)}`);
