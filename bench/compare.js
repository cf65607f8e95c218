// First visits to this build and to others, side by side: does a change to loading pay?
import { existsSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { chromium } from '@playwright/test';
import { launchOptions } from '../scripts/chromium.js';
import { serve } from '../scripts/serve.js';
import { chooseScenarios } from './choose.js';
import { firstVisit } from './measure.js';
import { seededRandom } from './random.js';
import { line, ms, percentile } from './report.js';

const { positionals: names, values } = parseArgs({
  allowPositionals: true,
  options: {
    with: { type: 'string', multiple: true, default: [] },
    runs: { type: 'string', default: '7' },
  },
});
const rounds = Number(values.runs);
if (!(rounds >= 1) || values.with.length === 0 || !values.with.every(existsSync)) {
  console.error('Usage: npm run bench:compare -- [scenario ...] --with <built site> [--runs 7]');
  process.exit(1);
}
// A first visit has nothing stored, so one scenario will do for each address.
const pages = new Map((await chooseScenarios(names)).map(({ path, usable }) => [path, usable]));

const folders = ['build', ...values.with];
const sites = await Promise.all(folders.map(serve));
const browser = await chromium.launch(launchOptions());
const random = seededRandom('compare');

console.log(`${rounds} visits each to ${folders.join(', ')}. A ratio is of build to the other.`);
for (const [path, usable] of pages) {
  const visits = sites.map(({ url }) => ({ url: url + path, times: /** @type {number[]} */ ([]) }));
  for (let round = 0; round < rounds; round++) {
    for (const { url, times } of random.shuffle(visits)) {
      times.push(await firstVisit(browser, url, usable));
    }
  }
  console.log(`/${path}`);
  // Other work on the machine only ever adds time, so the fastest visit is the steadier figure.
  for (const [label, share] of Object.entries({ median: 0.5, fastest: 0 })) {
    const [ours = NaN, ...others] = visits.map(({ times }) => percentile(times, share));
    const cells = others.flatMap((other) => [ms(other), (ours / other).toFixed(2)]);
    console.log(line(`  ${label}`, ms(ours), ...cells));
  }
}
await browser.close();
await Promise.all(sites.map((site) => site.stop()));
