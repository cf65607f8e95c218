import { availableParallelism } from 'node:os';
import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';
import { PHONE } from './scripts/phone.js';

const APP_TESTS = { testDir: 'tests', testIgnore: ['tests/faults/**', 'tests/sweeps/**'] };

export default defineConfig({
  projects: [
    { name: 'app', ...APP_TESTS, grepInvert: /@slow/, fullyParallel: true },
    { name: 'slow', ...APP_TESTS, grep: /@slow/, timeout: 900_000 },
    { name: 'faults', testDir: 'tests/faults', fullyParallel: true, timeout: 900_000 },
    { name: 'sweeps', testDir: 'tests/sweeps', fullyParallel: true },
    { name: 'screenshots', testDir: 'tests', testMatch: 'screenshots.ts' },
  ],
  // A test spends a third of its time waiting, so there are more of them than cores.
  workers: Math.min(availableParallelism() + 1, 8),
  forbidOnly: Boolean(process.env.CI),
  reporter: 'list',
  // Generous, because speed is the bench's business and a busy machine should fail no test.
  timeout: 120_000,
  expect: { timeout: 15_000 },
  use: {
    ...PHONE,
    launchOptions: launchOptions(),
    actionTimeout: 15_000,
    // Caching the whole app slows every test. Opt in with test.use({ serviceWorkers: 'allow' }).
    serviceWorkers: 'block',
    screenshot: 'only-on-failure',
  },
});
