import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/chromium.js';
import { PHONE } from './scripts/phone.js';

export default defineConfig({
  projects: [
    { name: 'app', testDir: 'tests', testIgnore: ['tests/faults/**', 'tests/sweeps/**'] },
    { name: 'faults', testDir: 'tests/faults', fullyParallel: true, timeout: 900_000 },
    { name: 'sweeps', testDir: 'tests/sweeps', fullyParallel: true },
    { name: 'screenshots', testDir: 'tests', testMatch: 'screenshots.ts' },
  ],
  workers: 3,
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
