import { execSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import { readdirSync } from 'node:fs';
import { cpus, loadavg } from 'node:os';
import { basename } from 'node:path';
import { parseArgs } from 'node:util';
import { BUILDS, siteOf } from './baseline/builds.js';
import { FLOORS } from './floors.js';
import { CONDITIONS, measure } from './measure.js';
import { seededRandom } from './random.js';
import { report } from './report.js';

/** @import { Scenario } from './scenario.js' */

const USAGE = 'Usage: npm run bench -- [area or scenario ...] [--runs 5] [--seed text]';
const BASELINE = 'bench/baseline';

/** Every scenario, named for its file and itself: 'rulings/fall'. */
async function loadScenarios() {
  const areas = readdirSync('bench/scenarios').map(async (file) => {
    /** @type {{ default: Scenario[] }} */
    const area = await import(`./scenarios/${file}`);
    return area.default.map((each) => ({ ...each, name: `${basename(file, '.js')}/${each.name}` }));
  });
  return (await Promise.all(areas)).flat();
}

/**
 * @param {Scenario} scenario
 * @param {string} name
 */
const goesBy = (scenario, name) => [scenario.name, ...scenario.name.split('/')].includes(name);

const { positionals: names, values } = parseArgs({
  allowPositionals: true,
  options: {
    runs: { type: 'string', default: '5' },
    seed: { type: 'string', default: randomBytes(4).toString('hex') },
  },
});
const rounds = Number(values.runs);
const all = await loadScenarios();
if (!(rounds >= 1) || names.some((name) => !all.some((scenario) => goesBy(scenario, name)))) {
  console.error(`${USAGE}\nScenarios: ${all.map(({ name }) => name).join(', ')}`);
  process.exit(1);
}
const chosen = all.filter((each) => !names.length || names.some((name) => goesBy(each, name)));

for (const build of BUILDS) {
  const env = { ...process.env, BASELINE_BUILD: build };
  execSync('npx vite build --logLevel error', { cwd: BASELINE, env });
}

const { cpuSlowdown, bitsPerSecond, latencyMs } = CONDITIONS;
console.log(`Seed ${values.seed}, on ${cpus().length} × ${cpus()[0]?.model}`);
console.log(`CPU slowed ${cpuSlowdown}×, ${bitsPerSecond / 1e6} Mbit/s, ${latencyMs} ms`);

/** @type {{ scenario: Scenario, run: import('./measure.js').Run }[]} */
const results = [];
const order = seededRandom(values.seed);
// The baseline runs in every round, in a new order, so that a busy spell slows both sides.
for (let round = 1; round <= rounds; round++) {
  console.log(`Round ${round} of ${rounds}, load average ${loadavg()[0]?.toFixed(1)}`);
  for (const scenario of order.shuffle([...FLOORS, ...chosen])) {
    const folder = scenario.build ? `${BASELINE}/${siteOf(scenario.build)}` : 'build';
    const random = seededRandom(`${values.seed}/${round}/${scenario.name}`);
    results.push({ scenario, run: await measure(folder, scenario, random) });
  }
}

/** @param {Scenario} wanted */
const runsOf = (wanted) =>
  results.filter(({ scenario }) => scenario === wanted).map(({ run }) => run);
console.log(`\n${report(chosen, runsOf)}`);
